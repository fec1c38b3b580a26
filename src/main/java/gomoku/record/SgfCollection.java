package gomoku.record;

import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The games of an SGF file. Finding them takes one pass, whatever their number and depth.
 *
 * @param first the offset of the first game's opening bracket
 */
record SgfCollection(Source source, int first) implements FormatReader {
  /** A bracket that opens a game, as against one in a title or between games. */
  static final Pattern GAME_START =
      Pattern.compile("\\((?=\\s*+(?:;[\\s;]*+(?:\\w*+\\s*+(?:\\[|\\z)|[()])|[A-Z]{2}\\[))");

  private static final Pattern MOVE = Pattern.compile(";\\s*+[BWbw]\\s*+\\[");

  @Override
  public void findGames(Consumer<Found> each) throws RecordException {
    Matcher gameStart = source.matcher(GAME_START);
    for (int start = first, games = 1; start < source.length(); games++) {
      int end = endOfGame(source, start);
      if (end < 0) {
        source.warn("Game " + games + " is cut off.");
      }
      int next = end >= 0 && gameStart.find(end) ? gameStart.start() : source.length();
      int begin = start;
      each.accept(
          new Found(source, start, Format.SGF, defaults -> read(begin, end, next, defaults)));
      start = next;
    }
  }

  private GameRecord read(int start, int end, int next, RecordReader defaults)
      throws RecordException {
    if (end < 0) {
      throw source.error(
          source.length(), "the record is cut off before its closing \")\". Use a whole copy.");
    }
    if (source.matcher(MOVE).region(end, next).find()) {
      throw source.error(end, "moves follow the game's closing \")\". Remove that bracket.");
    }
    return SgfReader.read(source, start, defaults);
  }

  /** Returns the offset after the bracket that closes a game, or -1 if none does. */
  private static int endOfGame(Source source, int start) throws RecordException {
    Brackets brackets = new Brackets(0);
    for (int offset = start; offset < source.length(); offset++) {
      if (brackets.closes(source.at(offset))) {
        return offset + 1;
      }
      if (brackets.depth() > RecordReader.MAX_DEPTH) {
        throw source.error(
            offset,
            "variations are nested past the limit of 10,000 deep. Save the main line alone.");
      }
    }
    return -1;
  }
}
