/** Fits the scale of ratings by matches, and checks it. */
@NullMarked
package gomoku.tools.ladder;

import org.jspecify.annotations.NullMarked;
