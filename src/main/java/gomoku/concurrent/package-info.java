/**
 * Background threads and limits on pace, for any package to use. Knows nothing of Gomoku.
 *
 * <p>Internal: not offered to other programs.
 */
@NullMarked
package gomoku.concurrent;

import org.jspecify.annotations.NullMarked;
