package gomoku.ui.line;

import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Opening;
import gomoku.rules.Outcome;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import gomoku.ui.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A board as rows of plain text: {@code ( )} is the last move, and capitals a line that is lit. */
public final class Diagram {

  private Diagram() {}

  /** The rows from the top down, between two rows of column letters. */
  public static List<String> of(Game game) {
    return of(game, Mark.byRules(Opening.none(game)));
  }

  static List<String> of(Game game, Map<Point, Mark> marks) {
    StringBuilder letters = new StringBuilder("  ");
    for (int column = 0; column < game.size(); column++) {
      letters.append(' ').append((char) ('A' + column));
    }
    List<String> rows = new ArrayList<>(List.of(letters.toString()));
    for (int row = game.size() - 1; row >= 0; row--) {
      rows.add(row(game, row, marks));
    }
    rows.add(letters.toString());
    return rows;
  }

  /** With numbered stones, a point takes four columns: a stone's letter, and then its number. */
  static List<String> numbered(Game game, Map<Point, Mark> marks, Map<Point, Integer> numbers) {
    List<String> rows = new ArrayList<>();
    for (int row = game.size(); row >= 0; row--) {
      StringBuilder text =
          new StringBuilder(row == game.size() ? "  " : (row < 9 ? " " : "") + (row + 1));
      for (int column = 0; column < game.size(); column++) {
        Point point = new Point(column, row);
        Stone stone = game.board().at(point);
        Mark mark = marks.get(point);
        String sign =
            stone != null
                ? (mark != null && mark.lights() ? stone.name() : stone.toString())
                    + Objects.toString(numbers.get(point), "")
                : mark == null ? "." : "" + mark.symbol();
        text.append(
            " %-3s".formatted(row == game.size() ? Character.toString('A' + column) : sign));
      }
      rows.add(text.toString().stripTrailing());
    }
    rows.add(rows.get(0));
    return rows;
  }

  private static String row(Game game, int row, Map<Point, Mark> marks) {
    List<Point> five = game.outcome().map(Outcome::line).orElse(List.of());
    StringBuilder text = new StringBuilder(row < 9 ? " " : "").append(row + 1);
    for (int column = 0; column < game.size(); column++) {
      Point point = new Point(column, row);
      Stone stone = game.board().at(point);
      Mark mark = marks.get(point);
      char symbol =
          stone == null ? (mark == null ? '.' : mark.symbol()) : stone.toString().charAt(0);
      text.append(' ')
          .append(
              five.contains(point) || (stone != null && mark != null && mark.lights())
                  ? Character.toUpperCase(symbol)
                  : symbol);
    }
    text.append(' ');
    game.lastMove()
        .map(Move::point)
        .filter(last -> last.row() == row)
        .ifPresent(
            last -> {
              text.setCharAt(2 + 2 * last.column(), '(');
              text.setCharAt(4 + 2 * last.column(), ')');
            });
    return text.toString().stripTrailing();
  }
}
