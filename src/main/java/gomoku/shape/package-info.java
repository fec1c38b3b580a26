/** Names the fours, threes and forks on a board, as a player would. Internal. */
@NullMarked
package gomoku.shape;

import org.jspecify.annotations.NullMarked;
