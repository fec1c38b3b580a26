/**
 * Who is connected, their challenges, the games between them and the engines that they share. It
 * knows no socket and no screen. Internal.
 */
@NullMarked
package gomoku.lobby;

import org.jspecify.annotations.NullMarked;
