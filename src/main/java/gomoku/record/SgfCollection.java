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
    int depth = 0;
    int offset = start;
    while (offset < source.length()) {
      char character = source.at(offset);
      if (character == '[') {
        offset = endOfValue(source, offset);
      } else if (character == '(' && ++depth > RecordReader.MAX_DEPTH) {
        throw source.error(
            offset,
            "variations are nested past the limit of 10,000 deep. Save the main line alone.");
      } else if (character == ')' && --depth == 0) {
        return offset + 1;
      }
      offset++;
    }
    return -1;
  }

  /** Returns the offset of the bracket that closes a value; past the text if none does. */
  static int endOfValue(Source source, int open) {
    int offset = open + 1;
    while (offset < source.length()) {
      char character = source.at(offset);
      // Some match runners write a name such as "Engine [v2]" with no escape.
      if (character == ']' && (offset + 1 == source.length() || source.at(offset + 1) != ']')) {
        break;
      }
      offset += character == '\\' ? 2 : 1;
    }
    return offset;
  }
}
