package gomoku.record;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tells a title from a first line of moves with a slip in it. Whatever might be moves is left to
 * the reader of moves, which names what it cannot read.
 */
final class Title {
  /** A line is judged by its start, so that a very long one costs no more than a short one. */
  private static final int JUDGED_LENGTH = 400;

  private static final Pattern WORD = Pattern.compile(MoveListReader.WORD);
  private static final Pattern MOVE =
      Pattern.compile("(?i)(?!x[0-9])(?:" + MoveListReader.MOVE + ")");
  private static final Pattern COLOUR_OR_PASS = Pattern.compile("(?i)black|white|pass\\b");
  private static final Pattern PROSE =
      Pattern.compile("\\p{L}{3}|[\\p{L}&&\\P{ASCII}](?![0-9])|[0-9]{4}|[0-9]x[0-9]");
  private static final Pattern REMARK = Pattern.compile("#(?![0-9])|\\[\\w+ \"");
  private static final Pattern DATE = Pattern.compile("[0-9]{1,2}([./:-][0-9]{1,2}){1,2}\\h*");
  private static final Pattern LABEL =
      Pattern.compile("(?i)(?:\\?g=gm\\+|[:\\x{FF1A}])(?=\\h*+(?:1[.)]\\h*+)?[a-z][0-9])");

  private Title() {}

  /** Returns where the moves of a line begin: its start, after a label, or -1 for a title. */
  static int startOfMoves(Source source, int start, int end) {
    String line = source.slice(start, Math.min(end, start + JUDGED_LENGTH)).toString();
    if (REMARK.matcher(line).lookingAt() || DATE.matcher(line).matches()) {
      return -1;
    }
    Matcher label = LABEL.matcher(line);
    if (label.find()
        && Words.of(line.substring(0, label.start())).isLabel()
        && Words.of(line.substring(label.end())).prose() == 0) {
      return start + label.end();
    }
    Words words = Words.of(line);
    return words.mayBeMoves() ? start : -1;
  }

  /** Returns whether a title has a word that is a move, which the user may have meant as one. */
  static boolean namesAPoint(CharSequence title) {
    CharSequence line = title.subSequence(0, Math.min(title.length(), JUDGED_LENGTH));
    return !REMARK.matcher(line).lookingAt() && Words.of(line.toString()).wholeMoves() > 0;
  }

  private record Words(
      int count, int prose, int moves, int wholeMoves, boolean opensWithMove, boolean isTerse) {
    static Words of(String line) {
      int count = 0;
      int prose = 0;
      int moves = 0;
      int wholeMoves = 0;
      boolean opensWithMove = false;
      boolean isTerse = line.strip().length() <= 2;
      for (Matcher words = WORD.matcher(line); words.find(); count++) {
        String word = words.group();
        boolean isMove = MOVE.matcher(word).matches();
        opensWithMove |= isMove && prose == 0;
        wholeMoves += isMove ? 1 : 0;
        moves += (int) MOVE.matcher(word).results().count();
        prose += PROSE.matcher(COLOUR_OR_PASS.matcher(word).replaceAll("")).find() ? 1 : 0;
        isTerse |= word.chars().anyMatch(Character::isDigit);
      }
      return new Words(count, prose, moves, wholeMoves, opensWithMove, isTerse);
    }

    boolean isLabel() {
      return prose > 0 && wholeMoves == 0;
    }

    boolean mayBeMoves() {
      return opensWithMove || moves > prose || (prose == 0 && count > 0 && isTerse);
    }
  }
}
