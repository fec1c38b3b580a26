/** The lobby's wording, which screens and line mode share, and the lobby in line mode. Internal. */
@NullMarked
package gomoku.ui.lobby;

import org.jspecify.annotations.NullMarked;
