/**
 * The full-screen game, the same for a local and a remote player. Start at {@link
 * gomoku.ui.screen.Screens}.
 *
 * <p>Internal: not offered to other programs.
 */
@NullMarked
package gomoku.ui.screen;

import org.jspecify.annotations.NullMarked;
