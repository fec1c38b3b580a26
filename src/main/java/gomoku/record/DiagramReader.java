package gomoku.record;

import gomoku.rules.Board;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads a board as the game prints it, or as it is copied from the screen. The stones become setup,
 * and the one in round brackets the only move.
 */
final class DiagramReader implements FormatReader {
  private static final String STONES = "xoXO";

  /** The grid, the marks, and the letters of an analysis. */
  private static final String EMPTY = ".+*!#?^@=·ABCabc";

  private static final String GAPS = "()[]|>,;";
  private static final Pattern TOP_ROW =
      Pattern.compile(
          "(?im)^[\\h\\p{Cf}]*+(\\d\\d?+)(?:[\\h()\\[\\]|>,;]*+[xo.+*!#?^@=·]|[\\h\\[\\])][a-c](?!\\w)){5}");
  private static final Pattern ROW_NUMBER = Pattern.compile("\\d\\d?+");
  private static final Pattern TURN = Pattern.compile("(?i)\\b([xo])\\h++to\\h++move");
  private static final Pattern PLAYER = Pattern.compile("(?im)^\\h*+([xo]):\\h(.{1,1024})");

  /** The rules, as the line above a diagram words them. */
  private static final Map<String, Rule> RULES =
      Map.of(
          "five or more wins",
          Rule.FREESTYLE,
          "exactly five wins",
          Rule.STANDARD,
          "renju rules",
          Rule.RENJU,
          "caro rules",
          Rule.CARO,
          "caro; six wins too",
          Rule.CARO6);

  private final Source source;
  private Board board = Board.empty(Board.DEFAULT_SIZE);
  private @Nullable Point last;

  DiagramReader(Source source) {
    this.source = source;
  }

  static boolean accepts(Source source) {
    return head(source, TOP_ROW).find();
  }

  @Override
  public void findGames(Consumer<Found> each) {
    each.accept(new Found(source, 0, Format.MOVES, this::read));
  }

  private GameRecord read(RecordReader defaults) throws RecordException {
    Matcher top = head(source, TOP_ROW);
    int start = top.find() ? top.start(1) : 0;
    int size = Integer.parseInt(top.group(1));
    if (size < Board.MIN_SIZE || size > Board.MAX_SIZE) {
      throw source.error(
          start,
          "the diagram's top row is number "
              + size
              + ". Number the rows from 1 at the bottom, up to 5 to 20.");
    }
    board = Board.empty(size);
    int offset = start;
    for (int row = size; row > 0; row--) {
      offset = readRow(offset, row);
    }
    if (source.matcher(TOP_ROW).region(offset, source.length()).find()) {
      source.warn("Only the first diagram was read.");
    }
    String above =
        source.slice(0, start).toString().replaceAll("\\h++", " ").toLowerCase(Locale.ROOT);
    Rule rule =
        RULES.keySet().stream()
            .filter(above::contains)
            .sorted()
            .map(RULES::get)
            .findFirst()
            .orElse(null);
    Replay replay = new Replay(source, defaults, size, rule);
    setUp(replay, offset);
    Map<String, String> names = new HashMap<>();
    for (Matcher player = source.matcher(PLAYER).region(0, start); player.find(); ) {
      names.put(Sgf.player(stone(player.group(1).charAt(0))), player.group(2));
    }
    return replay.record(names);
  }

  private void setUp(Replay replay, int below) throws RecordException {
    Matcher stated = source.matcher(TURN).region(below, source.length());
    Stone turn = stated.find() ? stone(stated.group(1).charAt(0)) : null;
    Stone mover = last == null ? null : board.at(last);
    if (last == null || mover == null || mover == turn) {
      replay.setUp(board, turn != null ? turn : SgfValues.likelyTurn(board));
    } else {
      replay.setUp(board.with(last, null), mover);
      replay.play(below, last);
    }
  }

  /** Returns the offset after the row. On a large screen, other lines lie between the rows. */
  private int readRow(int from, int row) throws RecordException {
    Matcher number = source.matcher(ROW_NUMBER);
    int start = source.skipBlanks(from);
    while (start < source.length()
        && (source.at(start) == '|' || source.at(start) == ',' || source.at(start) == ';')) {
      start = source.skipBlanks(source.endOfLine(start));
    }
    int end = source.endOfLine(start);
    if (!number.region(start, end).lookingAt() || Integer.parseInt(number.group()) != row) {
      throw source.error(start, "the diagram lacks row " + row + ". Copy the whole board.");
    }
    int column = 0;
    boolean isFramed = false;
    for (int offset = number.end();
        offset < end && !(isFramed && column == board.size());
        offset++) {
      char sign = source.at(offset);
      isFramed |= sign == '|' && column == 0;
      if (GAPS.indexOf(sign) >= 0 || Character.isWhitespace(sign) || Character.isSpaceChar(sign)) {
        continue;
      }
      Point point = new Point(column++, row - 1);
      if (STONES.indexOf(sign) >= 0 && board.contains(point)) {
        board = board.with(point, stone(sign));
        last =
            source.at(offset - 1) == '(' || (offset + 1 < end && source.at(offset + 1) == ')')
                ? point
                : last;
      } else if (EMPTY.indexOf(sign) < 0 && STONES.indexOf(sign) < 0) {
        throw source.error(
            offset, SafeText.quote("" + sign) + " is not a point of a diagram. Use x, o or a dot.");
      }
    }
    if (column != board.size()) {
      throw source.error(
          start,
          "row "
              + row
              + " has "
              + column
              + " points, not "
              + board.size()
              + ". Correct the diagram there.");
    }
    return end;
  }

  private static Stone stone(char letter) {
    return Character.toLowerCase(letter) == 'x' ? Stone.X : Stone.O;
  }

  private static Matcher head(Source source, Pattern pattern) {
    return source.matcher(pattern).region(0, Math.min(source.length(), RecordBytes.HEAD));
  }
}
