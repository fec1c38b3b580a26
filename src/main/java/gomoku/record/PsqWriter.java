package gomoku.record;

import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Outcome;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import java.util.Objects;
import java.util.regex.Pattern;

/** Writes .psq as Gomocup's judge does, for a game with no setup stones and no passes. */
final class PsqWriter {
  static final String NO_NAME = "?";

  /** Any other name is quoted, so that no reader takes it for a move or an end code. */
  private static final Pattern PLAIN_NAME = Pattern.compile("\\p{L}[^,; ]*+(?: [^,; ]++)?");

  private PsqWriter() {}

  static String write(GameRecord record) {
    Game game = record.game();
    int size = game.size();
    StringBuilder text = new StringBuilder("Piskvorky " + size + "x" + size + ", 11:11, 0\n");
    for (Move move : game.moves()) {
      Point point = Objects.requireNonNull(move.point());
      text.append((point.column() + 1) + "," + (size - point.row()) + ",0\n");
    }
    if (record.player(Stone.X).isPresent() || record.player(Stone.O).isPresent()) {
      for (Stone side : Stone.values()) {
        text.append(record.player(side).map(PsqWriter::quoted).orElse(NO_NAME)).append('\n');
      }
    }
    text.append("-1\n");
    if (game.rule() != Rule.FREESTYLE) {
      int winner = game.outcome().map(Outcome::winner).map(side -> side.ordinal() + 1).orElse(0);
      text.append(winner + "," + RuleNames.write(game.rule()) + "\n");
    }
    return text.toString();
  }

  private static String quoted(String name) {
    return PLAIN_NAME.matcher(name).matches() ? name : "\"" + name + "\"";
  }
}
