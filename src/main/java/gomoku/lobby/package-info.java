/**
 * Who is connected, their challenges and talk, the games between them, the running of events, and
 * the engines that they share. It knows no socket and no screen. Internal.
 */
@NullMarked
package gomoku.lobby;

import org.jspecify.annotations.NullMarked;
