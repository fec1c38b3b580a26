/**
 * The immutable game, and the only judge of a move. Start at {@link gomoku.rules.Game}.
 *
 * <p>This package is part of the library offered to other programs.
 */
@NullMarked
package gomoku.rules;

import org.jspecify.annotations.NullMarked;
