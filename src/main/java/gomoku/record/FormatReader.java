package gomoku.record;

import java.util.function.Consumer;

/** Reads one input in one format. Finding its games is cheap, and each is read only if wanted. */
@FunctionalInterface
interface FormatReader {
  /** Reads a game that was found. */
  @FunctionalInterface
  interface Parser {
    GameRecord read(RecordReader defaults) throws RecordException;
  }

  /**
   * A game of the input.
   *
   * @param offset where it lies in the source's text
   * @param format the nearest that can be written
   */
  record Found(Source source, int offset, Format format, Parser parser) {}

  /** Hands over each game, in the order of the input. To find none is an error. */
  void findGames(Consumer<Found> each) throws RecordException;

  /** For a format that holds one game. */
  static FormatReader single(Source source, Format format, Parser parser) {
    return each -> each.accept(new Found(source, 0, format, parser));
  }
}
