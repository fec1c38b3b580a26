/** Measures each level against the one below it. */
@NullMarked
package gomoku.tools.ladder;

import org.jspecify.annotations.NullMarked;
