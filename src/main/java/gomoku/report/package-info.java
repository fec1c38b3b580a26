/**
 * Results for use outside the game: JSON, and the club's lists and standings as text and as
 * published files.
 *
 * <p>Internal: not offered to other programs.
 */
@NullMarked
package gomoku.report;

import org.jspecify.annotations.NullMarked;
