/**
 * Chooses moves. Start at {@link gomoku.engine.Engine}.
 *
 * <p>This package is part of the library offered to other programs; those below it are internal.
 */
@NullMarked
package gomoku.engine;

import org.jspecify.annotations.NullMarked;
