package gomoku.cli;

import gomoku.record.RecordReader;
import gomoku.rules.Board;
import gomoku.rules.Rule;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** What to assume where a file does not say. */
final class ReadingOptions {
  @Option(
      names = "--size",
      paramLabel = "N",
      converter = RecordSize.class,
      description = "Board size, 5 to 20, if the input does not say (default: 15).")
  int size = Board.DEFAULT_SIZE;

  @Option(
      names = "--rule",
      paramLabel = "RULE",
      description =
          "freestyle (default), standard, renju, caro or caro6, if the input does not say.")
  Rule rule = Rule.FREESTYLE;

  @Option(
      names = "--charset",
      paramLabel = "NAME",
      converter = CharsetName.class,
      description = "The charset, such as GBK, if the input does not say (default: UTF-8).")
  Charset charset = StandardCharsets.UTF_8;

  /** Tournament files are often 20x20, though a new game cannot be. */
  static final class RecordSize extends Range {
    RecordSize() {
      super(Board.MIN_SIZE, Board.MAX_SIZE);
    }
  }

  static final class CharsetName implements ITypeConverter<Charset> {
    @Override
    public Charset convert(String name) {
      try {
        return Charset.forName(name);
      } catch (IllegalArgumentException unknown) {
        throw new TypeConversionException(
            "use a charset such as GBK, Shift_JIS or windows-1251, not '" + name + "'");
      }
    }
  }

  RecordReader reader() {
    return new RecordReader().withSize(size).withRule(rule).withCharset(charset);
  }
}
