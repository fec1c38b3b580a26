/**
 * Chooses moves. Start at {@link gomoku.engine.Engine}.
 *
 * <p>What docs/library.md shows of this package is offered to other programs.
 */
@NullMarked
package gomoku.engine;

import org.jspecify.annotations.NullMarked;
