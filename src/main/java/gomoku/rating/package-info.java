/** Glicko-2 ratings. Knows nothing of Gomoku. Internal. */
@NullMarked
package gomoku.rating;

import org.jspecify.annotations.NullMarked;
