package gomoku.record;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The format of a text, judged by what it holds below any title.
 *
 * @param start the offset at which the record begins
 */
record DetectedFormat(Format format, int start) {
  private static final int BINARY_WITHIN = 1024;
  private static final int MAX_TITLE_LINES = 1000;

  /** The very start of a text is SGF on less evidence, so that a damaged file is called one. */
  private static final Pattern BARE_SGF = Pattern.compile("\\(\\s*+(?:\\z|;|\\(\\s*+[(;])");

  private static final Pattern CUT_PSQ_HEADER = Pattern.compile("(?i)piskvorky[\\h\\dx]*+");

  /**
   * Just above .psq moves, a line with a coordinate in either place is one of them, not a title.
   */
  private static final Pattern DAMAGED_PSQ_MOVE =
      Pattern.compile("\\d{1,2}[,;\\t].*+|[^,;\\t]*+[,;\\t]\\d{1,2}(?:[,;\\t]\\d*+)?\\h*+");

  static DetectedFormat of(Source source) throws RecordException {
    int first = source.skipBlanks(0);
    if (first == source.length()) {
      throw source.error("is empty. " + Format.ALL);
    }
    if (source.slice(0, Math.min(source.length(), BINARY_WITHIN)).chars().anyMatch(c -> c == 0)) {
      throw source.error("is binary or UTF-16, not UTF-8 text. " + Format.ALL);
    }
    if (source.matcher(BARE_SGF).region(first, source.length()).lookingAt()) {
      return new DetectedFormat(Format.SGF, first);
    }
    // Whichever comes first wins, since a name in one format may hold the mark of the other.
    Matcher sgf = source.matcher(SgfCollection.GAME_START);
    boolean isSgf = sgf.find();
    Matcher psq = source.matcher(PsqReader.HEADER).region(0, isSgf ? sgf.start() : source.length());
    if (psq.find()) {
      return new DetectedFormat(Format.PSQ, psq.start());
    }
    return isSgf ? new DetectedFormat(Format.SGF, sgf.start()) : withoutHeader(source, first);
  }

  /** The first line that is no title decides between a bare .psq and a move list. */
  private static DetectedFormat withoutHeader(Source source, int first) throws RecordException {
    int start = first;
    int doubtfulTitle = -1;
    int damagedMove = -1;
    for (int line = 0; line < MAX_TITLE_LINES && start < source.length(); line++) {
      int end = source.endOfLine(start);
      if (source.matcher(PsqReader.MOVE).region(start, end).matches()) {
        return new DetectedFormat(Format.PSQ, damagedMove >= 0 ? damagedMove : start);
      }
      damagedMove = source.matcher(DAMAGED_PSQ_MOVE).region(start, end).matches() ? start : -1;
      if (source.matcher(CUT_PSQ_HEADER).region(start, source.length()).matches()) {
        throw source.error(start, "the .psq header is cut off. Use a whole copy.");
      }
      int moves = TitleLine.startOfMoves(source, start, end);
      if (moves >= 0) {
        if (doubtfulTitle >= 0) {
          source.warn("Line " + source.lineNumber(doubtfulTitle) + " was read as a title.");
        }
        return new DetectedFormat(Format.MOVES, moves);
      }
      if (TitleLine.namesAPoint(source.slice(start, end))) {
        doubtfulTitle = start;
      }
      start = source.skipBlanks(end);
    }
    throw source.error("holds no game in a known format. " + Format.ALL);
  }
}
