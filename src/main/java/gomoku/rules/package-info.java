/**
 * The immutable game, and the only judge of a move. Start at {@link gomoku.rules.Game}.
 *
 * <p>What docs/library.md shows of this package is offered to other programs.
 */
@NullMarked
package gomoku.rules;

import org.jspecify.annotations.NullMarked;
