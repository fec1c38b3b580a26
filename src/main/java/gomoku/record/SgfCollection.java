package gomoku.record;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where one game lies among those of an SGF file. Finding it takes one pass and keeps nothing of
 * the others, whatever their number and depth.
 *
 * @param start the offset of the game's opening bracket
 * @param games how many the file holds
 */
record SgfCollection(int start, int games) {
  /** A bracket that opens a game, as against one in a title or between games. */
  static final Pattern GAME_START =
      Pattern.compile("\\((?=\\s*+(?:;[\\s;]*+(?:\\w*+\\s*+(?:\\[|\\z)|[()])|[A-Z]{2}\\[))");

  private static final Pattern MOVE = Pattern.compile(";\\s*+[BWbw]\\s*+\\[");

  /** Finds a game by its number, from 1, in a file whose first game opens at an offset. */
  static SgfCollection find(Source source, int first, int number) throws RecordException {
    Matcher gameStart = source.matcher(GAME_START);
    int wanted = -1;
    int games = 0;
    for (int start = first; start < source.length(); ) {
      games++;
      int end = endOfGame(source, start);
      if (end < 0 && games <= number) {
        throw source.error(
            source.length(), "the record is cut off before its closing \")\". Use a whole copy.");
      }
      if (end < 0) {
        source.warn("Game " + games + " is cut off.");
        break;
      }
      int next = gameStart.find(end) ? gameStart.start() : source.length();
      if (games == number) {
        wanted = start;
        if (source.matcher(MOVE).region(end, next).find()) {
          throw source.error(end, "moves follow the game's closing \")\". Remove that bracket.");
        }
      }
      start = next;
    }
    return new SgfCollection(wanted, games);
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
