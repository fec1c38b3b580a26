/** Makes openings, and the games that the engine learns from. */
@NullMarked
package gomoku.tools.selfplay;

import org.jspecify.annotations.NullMarked;
