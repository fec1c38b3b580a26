package gomoku.record;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tells a title from a first line of moves with a slip in it. Whatever might be moves is left to
 * the reader of moves, which names what it cannot read.
 */
final class TitleLine {
  /** A line is judged by its start, so that a very long one costs no more than a short one. */
  private static final int JUDGED_LENGTH = 400;

  private static final Pattern WORD = Pattern.compile(MoveListReader.WORD);
  private static final Pattern MOVE = Pattern.compile("(?i)\\bpass\\b|[a-t][0-9]{1,2}(?![0-9])");
  private static final Pattern WHOLE_MOVE =
      Pattern.compile("(?i)^(?:" + MoveListReader.MOVE + ")$");
  private static final Pattern MIXED = Pattern.compile("\\p{L}[0-9]|[0-9]\\p{L}");
  private static final Pattern COLOUR = Pattern.compile("(?i)\\b(?:black|white)\\b");

  /** A word of some length or of another script, a year, or a size such as 15x15. */
  private static final Pattern PROSE =
      Pattern.compile(
          "(?i)^(?!pass$).*(?:\\p{L}{3}|[\\p{L}&&\\P{ASCII}](?![0-9])|[0-9]{4}|[0-9]x[0-9])");

  private static final Pattern REMARK = Pattern.compile("#(?![0-9])|\\[\\w+ \"");
  private static final Pattern COLUMN_NAMES = Pattern.compile("(?i)x[,;\\h]+y\\h*");
  private static final Pattern DATE = Pattern.compile("[0-9]{1,2}([./:-][0-9]{1,2}){1,2}\\h*");
  private static final Pattern LABEL = Pattern.compile("(?i):(?=\\h*+(?:1[.)]\\h*+)?[a-z][0-9])");

  private TitleLine() {}

  /** Returns where the moves of a line begin: its start, after a label, or -1 for a title. */
  static int startOfMoves(Source source, int start, int end) {
    String line = source.slice(start, Math.min(end, start + JUDGED_LENGTH)).toString();
    if (REMARK.matcher(line).lookingAt()
        || DATE.matcher(line).matches()
        || COLUMN_NAMES.matcher(line).matches()) {
      return -1;
    }
    Matcher label = LABEL.matcher(line);
    if (label.find()
        && labelsMoves(line.substring(0, label.start()), line.substring(label.end()))) {
      return start + label.end();
    }
    return mayBeMoves(line) ? start : -1;
  }

  /** Returns whether a title has a word that is a move, which the user may have meant as one. */
  static boolean namesAPoint(CharSequence title) {
    CharSequence line = title.subSequence(0, Math.min(title.length(), JUDGED_LENGTH));
    return !REMARK.matcher(line).lookingAt() && count(WHOLE_MOVE, words(line.toString())) > 0;
  }

  /** "Game 2: h8 i9" and "Moves: h8" begin a list, but "Opening: d4" is a title. */
  private static boolean labelsMoves(String label, String rest) {
    return count(PROSE, words(label)) > 0
        && count(WHOLE_MOVE, words(label)) + count(PROSE, words(rest)) == 0
        && (MOVE.matcher(rest).results().count() > 1 || label.strip().equalsIgnoreCase("moves"));
  }

  private static long count(Pattern pattern, List<String> words) {
    return words.stream().filter(word -> pattern.matcher(word).find()).count();
  }

  /** The words of a line, without those that stand in titles and among moves alike. */
  private static List<String> words(String line) {
    return WORD.matcher(COLOUR.matcher(line).replaceAll(" "))
        .results()
        .map(MatchResult::group)
        .toList();
  }

  private static boolean mayBeMoves(String line) {
    List<String> words = words(line);
    long prose = count(PROSE, words);
    boolean opensWithMove =
        words.stream()
            .takeWhile(word -> !PROSE.matcher(word).find())
            .anyMatch(WHOLE_MOVE.asPredicate());
    if (opensWithMove || MOVE.matcher(line).results().count() > prose) {
      return true;
    }
    // "hh8", "h 8" and "hB" are slips, though they hold no move.
    boolean isTerse = !words.isEmpty() && words.size() <= 2 && !COLOUR.matcher(line).find();
    return prose == 0 && (isTerse || count(MIXED, words) > 0);
  }
}
