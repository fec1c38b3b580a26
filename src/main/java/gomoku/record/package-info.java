/**
 * Text to game and back: SGF, Piskvork .psq and move lists. Read with {@link
 * gomoku.record.RecordReader} and write with {@link gomoku.record.Format}.
 *
 * <p>This package is part of the library offered to other programs.
 */
@NullMarked
package gomoku.record;

import org.jspecify.annotations.NullMarked;
