package gomoku.database;

import static java.nio.charset.StandardCharsets.UTF_8;

import gomoku.record.Format;
import gomoku.record.GameRecord;
import gomoku.rules.Game;
import gomoku.rules.Stone;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A game that is ready to be written. It holds no boards, so that a batch of them is small.
 *
 * @param identity a hash of the size, the rule, the stones, the moves and the players
 * @param ownFile the saved game that it is a copy of; null if it was imported
 */
record NewGame(
    long identity,
    GameSummary summary,
    String sgf,
    PositionIndex.Visits visits,
    @Nullable String ownFile) {
  private static final Pattern DATE =
      Pattern.compile("(?<!\\d)(\\d{4})(?:\\D?(0[1-9]|1[0-2]|[1-9](?!\\d))(?:\\D?([0-3]?\\d))?)?");

  static NewGame of(GameRecord record, @Nullable String ownFile) {
    Game game = record.game();
    GameSummary summary =
        new GameSummary(
            0,
            record.player(Stone.X).orElse(""),
            record.player(Stone.O).orElse(""),
            record.property("EV").orElse("").strip(),
            date(record.property("DT").orElse("")),
            GameResult.of(game),
            game.moveCount());
    return new NewGame(
        identity(game, summary),
        summary,
        Format.sgf(record),
        new PositionIndex.Visits(game),
        ownFile);
  }

  /** As much of a date as is sure, written so that it sorts. Where the year is last, only that. */
  private static String date(String text) {
    Matcher date = DATE.matcher(text);
    StringBuilder iso = new StringBuilder(date.find() ? date.group(1) : "");
    boolean leads =
        !iso.isEmpty() && text.substring(0, date.start()).chars().noneMatch(Character::isDigit);
    for (int part = 2; leads && part <= 3 && date.group(part) != null; part++) {
      iso.append(date.group(part).length() == 1 ? "-0" : "-").append(date.group(part));
    }
    return iso.toString();
  }

  private static long identity(Game game, GameSummary summary) {
    Game start = game.rewind(0);
    String all =
        String.join(
            "\n",
            game.size() + " " + game.rule() + " " + start.toMove(),
            start.board().stones(Stone.X)
                + " "
                + start.board().stones(Stone.O)
                + " "
                + game.moves(),
            GameFilter.key(summary.x()),
            GameFilter.key(summary.o()));
    try {
      return ByteBuffer.wrap(MessageDigest.getInstance("SHA-256").digest(all.getBytes(UTF_8)))
          .getLong();
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java has SHA-256", e);
    }
  }
}
