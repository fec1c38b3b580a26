package gomoku.record;

import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Outcome;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes strict FF[4] SGF. */
final class SgfWriter {
  private static final int MOVES_A_LINE = 12;

  private SgfWriter() {}

  static String write(GameRecord record) {
    Game game = record.game();
    StringBuilder text = new StringBuilder("(;FF[4]GM[4]CA[UTF-8]AP[Gomoku:1]");
    text.append("SZ[" + game.size() + "]RU[" + RuleNames.write(game.rule()) + "]");
    if (game.isOver()) {
      text.append("RE[" + result(game.outcome().orElseThrow()) + "]");
    }
    for (Map.Entry<String, String> property : record.properties().entrySet()) {
      String value = property.getValue().replace("\\", "\\\\").replace("]", "\\]");
      text.append("\n" + property.getKey() + "[" + value + "]");
    }
    appendSetup(text, game.rewind(0));
    List<Move> moves = game.moves();
    for (int index = 0; index < moves.size(); index++) {
      Move move = moves.get(index);
      text.append(index % MOVES_A_LINE == 0 ? "\n;" : ";");
      text.append(Sgf.colour(move.side())).append(value(move.point(), game.size()));
    }
    return text.append(")\n").toString();
  }

  private static void appendSetup(StringBuilder text, Game start) {
    boolean isUsualStart = start.toMove() == Stone.X;
    for (Stone side : Stone.values()) {
      List<Point> stones = start.board().stones(side);
      if (!stones.isEmpty()) {
        isUsualStart = false;
        text.append("\nA").append(Sgf.colour(side));
        stones.forEach(point -> text.append(value(point, start.size())));
      }
    }
    if (!isUsualStart) {
      text.append("\nPL[" + Sgf.colour(start.toMove()) + "]");
    }
  }

  private static String value(@Nullable Point point, int size) {
    return point == null
        ? "[]"
        : "[" + (char) ('a' + point.column()) + (char) ('a' + size - 1 - point.row()) + "]";
  }

  private static String result(Outcome outcome) {
    Stone winner = outcome.winner();
    if (winner == null) {
      return "0";
    }
    return Sgf.colour(winner)
        + switch (outcome.ending()) {
          case RESIGNATION -> "+R";
          case TIME -> "+T";
          case FORFEIT, FOUL -> "+F";
          default -> "+";
        };
  }
}
