package gomoku.ui.words;

import gomoku.coach.Phrases;
import gomoku.database.FoundGames;
import gomoku.database.GameSummary;
import gomoku.rules.Game;
import gomoku.rules.Point;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the database found, for the command line and the study board. */
public final class DatabaseWords {
  /** The columns that {@link #next} takes, without its bar. */
  public static final int NEXT_WIDTH = 25;

  private DatabaseWords() {}

  public static String none(Game position) {
    return "No "
        + Words.size(position)
        + " "
        + position.rule()
        + " game in your database reached this position. Add games with gomoku db import.";
  }

  public static String listed(int shown, FoundGames found) {
    return (shown < found.games() ? "The last " + shown + " added, of " : "")
        + Words.count(found.games(), "game");
  }

  /** A row such as {@code I8 160 xxxxx==ooo x 50% o 30%}, with a bar so wide. */
  public static String next(FoundGames.Next next, int barWidth) {
    Point point = next.point();
    int games = next.games();
    StringBuilder bar = new StringBuilder();
    int counted = 0;
    for (char sign : "x=o".toCharArray()) {
      counted += sign == 'x' ? next.xWins() : sign == '=' ? next.draws() : next.oWins();
      bar.append(String.valueOf(sign).repeat(share(counted, games, barWidth) - bar.length()));
    }
    return String.format(
        Locale.ROOT,
        "%-4s%6d %s x%4d%% o%4d%%",
        point == null ? "pass" : Phrases.point(point),
        games,
        bar + ".".repeat(barWidth - bar.length()),
        share(next.xWins(), games, 100),
        share(next.oWins(), games, 100));
  }

  /** A game with no names goes by its number in the database. */
  public static String players(GameSummary game) {
    if (game.x().isEmpty() && game.o().isEmpty()) {
      return "Game " + game.id();
    }
    return (game.x().isEmpty() ? "?" : game.x()) + " - " + (game.o().isEmpty() ? "?" : game.o());
  }

  /** The result, the length, the date and the event. */
  public static String details(GameSummary game) {
    String result =
        switch (game.result()) {
          case X_WINS -> "x won";
          case O_WINS -> "o won";
          case DRAW -> "drawn";
          case UNKNOWN -> "no result";
        };
    return Stream.of(result, Words.count(game.moves(), "move"), game.date(), game.event())
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining(", "));
  }

  private static int share(int part, int whole, int of) {
    return (int) Math.round((double) part * of / whole);
  }
}
