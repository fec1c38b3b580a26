package gomoku.cli;

import picocli.CommandLine.ITypeConverter;

/** Whom a command prints for. */
enum Output {
  TEXT,
  JSON;

  static final class Name implements ITypeConverter<Output> {
    @Override
    public Output convert(String text) {
      return Parsing.oneOf(values(), text);
    }
  }
}
