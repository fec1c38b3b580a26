/** Fits the engine's weights to self-play games. */
@NullMarked
package gomoku.tools.train;

import org.jspecify.annotations.NullMarked;
