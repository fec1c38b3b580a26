/** What makes and measures the game. None of it is in the jar that players get. */
@NullMarked
package gomoku.tools;

import org.jspecify.annotations.NullMarked;
