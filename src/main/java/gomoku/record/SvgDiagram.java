package gomoku.record;

import gomoku.rules.Board;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Outcome;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import java.util.List;
import java.util.Locale;

/** A position as a picture, with its stones numbered and the marks of its record. */
public final class SvgDiagram {
  private static final int CELL = 32;
  private static final int FONT_SIZE = 14;
  private static final int LETTERS_IN_A_CELL = 4;
  private static final String WOOD = "#e6c688";

  private final StringBuilder svg = new StringBuilder();
  private final int size;

  private SvgDiagram(int size) {
    this.size = size;
  }

  /** Draws the end of the main line, above a caption that says how the game stands. */
  public static String of(GameRecord record, String standing) {
    Game game = record.game();
    SvgDiagram diagram = new SvgDiagram(game.size());
    String players =
        record.player(Stone.X).orElse("?") + " - " + record.player(Stone.O).orElse("?");
    diagram.board(players.equals("? - ?") ? "" : players, SafeText.line(standing));
    diagram.stones(game);
    diagram.marks(game.board(), TreeCursor.at(record, game.moveCount()).node().marks());
    return diagram.svg + "</svg>\n";
  }

  private void board(String players, String standing) {
    int width = (size + 2) * CELL;
    int height = width + CELL;
    add(
        String.format(
            Locale.ROOT,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %1$d %2$d\" font-family=\"sans-serif\" font-size=\"%3$d\" text-anchor=\"middle\">",
            width,
            height,
            FONT_SIZE));
    add(
        String.format(
            Locale.ROOT,
            "<title>%s</title>",
            escaped(players.isEmpty() ? standing : players + ": " + standing)));
    add(
        String.format(
            Locale.ROOT, "<rect width=\"%d\" height=\"%d\" fill=\"%s\"/>", width, height, WOOD));
    for (int line = 0; line < size; line++) {
      add(
          String.format(
              Locale.ROOT,
              "<path d=\"M%d %dH%dM%d %dV%d\" stroke=\"#000\"/>",
              x(0),
              y(line),
              x(size - 1),
              x(line),
              y(0),
              y(size - 1)));
      text(x(line), y(-1), "#000", Character.toString('A' + line));
      text(x(-1), y(line), "#000", Integer.toString(line + 1));
    }
    text(width / 2, CELL / 2 + 2, "#000", players);
    text(width / 2, height - CELL / 2 - 2, "#000", standing);
  }

  private void stones(Game game) {
    List<Point> five = game.outcome().map(Outcome::line).orElse(List.of());
    for (Stone side : Stone.values()) {
      for (Point point : game.board().stones(side)) {
        add(
            String.format(
                Locale.ROOT,
                "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"%s\" stroke=\"%s/>",
                x(point.column()),
                y(point.row()),
                CELL / 2 - 2,
                colour(side),
                five.contains(point) ? "#c00\" stroke-width=\"3\"" : "#000\""));
      }
    }
    List<Move> moves = game.moves();
    for (int index = 0; index < moves.size(); index++) {
      Point point = moves.get(index).point();
      if (point != null) {
        text(
            x(point.column()),
            y(point.row()),
            colour(moves.get(index).side().opponent()),
            Integer.toString(index + 1));
      }
    }
  }

  private void marks(Board board, List<Annotation> marks) {
    for (Annotation mark : marks) {
      int x = x(mark.point().column());
      int y = y(mark.point().row());
      if (board.isEmpty(mark.point())) {
        add(
            String.format(
                Locale.ROOT,
                "<rect x=\"%d\" y=\"%d\" width=\"20\" height=\"20\" fill=\"%s\"/>",
                x - 10,
                y - 10,
                WOOD));
        label(x, y, mark.label());
      } else {
        label(x + CELL / 2, y - CELL / 2 + 2, mark.label());
      }
    }
  }

  /** A long label is set smaller, so that all of it fits. */
  private void label(int x, int y, String label) {
    int letters = Math.max(LETTERS_IN_A_CELL, label.codePointCount(0, label.length()));
    add("<g font-size=\"" + Math.max(1, FONT_SIZE * LETTERS_IN_A_CELL / letters) + "\">");
    text(x, y, "#00a", label);
    add("</g>");
  }

  private void text(int x, int y, String colour, String text) {
    if (!text.isEmpty()) {
      add(
          String.format(
              Locale.ROOT,
              "<text x=\"%d\" y=\"%d\" fill=\"%s\">%s</text>",
              x,
              y + 5,
              colour,
              escaped(text)));
    }
  }

  private void add(String element) {
    svg.append(element).append('\n');
  }

  private static int x(int column) {
    return CELL * column + 3 * CELL / 2;
  }

  private int y(int row) {
    return x(size - 1 - row);
  }

  private static String colour(Stone side) {
    return side == Stone.X ? "#000" : "#fff";
  }

  /** A record's text has no control characters, but may have two more that XML forbids. */
  private static String escaped(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replaceAll("[\\x{FFFE}\\x{FFFF}]", "?");
  }
}
