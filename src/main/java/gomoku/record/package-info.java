/**
 * Text to game and back: SGF, Piskvork .psq and move lists, and more that are only read. Read with
 * {@link gomoku.record.RecordReader} and write with {@link gomoku.record.Format}.
 *
 * <p>What docs/library.md shows of this package is offered to other programs.
 */
@NullMarked
package gomoku.record;

import org.jspecify.annotations.NullMarked;
