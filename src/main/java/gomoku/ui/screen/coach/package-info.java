/** The screens for reviews, puzzles and lessons. */
@NullMarked
package gomoku.ui.screen.coach;

import org.jspecify.annotations.NullMarked;
