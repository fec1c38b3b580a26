/**
 * Bytes to keys, and frames to bytes through Lanterna's screen, on any stream. Knows nothing of
 * Gomoku. Start at {@link gomoku.terminal.Console}.
 *
 * <p>Internal: not offered to other programs.
 */
@NullMarked
package gomoku.terminal;

import org.jspecify.annotations.NullMarked;
