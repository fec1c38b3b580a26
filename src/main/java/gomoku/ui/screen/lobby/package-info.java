/** The screens of a server's lobby, and of the games between its players. Internal. */
@NullMarked
package gomoku.ui.screen.lobby;

import org.jspecify.annotations.NullMarked;
