package gomoku.cli;

import gomoku.rules.Stone;
import picocli.CommandLine.ITypeConverter;

/** Reads a flag's {@code x} or {@code o}. */
final class SideName implements ITypeConverter<Stone> {
  @Override
  public Stone convert(String text) {
    return Parsing.oneOf(Stone.values(), text);
  }
}
