/** What a player can do in each context, said once for the screen and line mode. Internal. */
@NullMarked
package gomoku.ui.control;

import org.jspecify.annotations.NullMarked;
