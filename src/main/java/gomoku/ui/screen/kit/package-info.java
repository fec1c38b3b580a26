/**
 * What every screen is built from. A {@link gomoku.ui.screen.kit.View} draws its state on a {@link
 * gomoku.ui.screen.kit.Canvas}, and drawing a label is what makes its key and its click work, so
 * the two cannot drift apart.
 *
 * <p>Internal: not offered to other programs.
 */
@NullMarked
package gomoku.ui.screen.kit;

import org.jspecify.annotations.NullMarked;
