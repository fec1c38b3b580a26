/** Explains the game in words: threats, hints, reviews, puzzles and lessons. Internal. */
@NullMarked
package gomoku.coach;

import org.jspecify.annotations.NullMarked;
