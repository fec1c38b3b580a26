/** What the screen and line mode share: the player, their matches and the wording. Internal. */
@NullMarked
package gomoku.ui;

import org.jspecify.annotations.NullMarked;
