package gomoku.tools.load;

import gomoku.club.Club;
import gomoku.club.GameKind;
import gomoku.match.MatchState;
import gomoku.match.Member;
import gomoku.match.Seats;
import gomoku.match.Terms;
import gomoku.match.Ticker;
import gomoku.match.TimeControl;
import gomoku.record.GameRecord;
import gomoku.rules.Decision;
import gomoku.rules.Opening;
import gomoku.rules.Point;
import gomoku.store.StoreException;
import java.nio.file.Path;
import java.util.List;

/** Games by days that wait in a server's club, among keys that never connect. */
final class WaitingGames {
  private static final int GAMES_A_KEY = 10;
  private static final Terms TERMS = Terms.CHALLENGE.withClock(TimeControl.ofDays(3));
  private static final List<String> MOVES = List.of("h8", "i9", "j7", "g9", "h10", "k6");

  private WaitingGames() {}

  /** Adds so many, each a few moves old, to the club of a server that is not running. */
  static void make(Path home, int count) throws StoreException {
    int keys = Math.max(2, 2 * count / GAMES_A_KEY);
    Opening opening = Opening.start(TERMS.opening(), TERMS.size(), TERMS.rule());
    for (String move : MOVES) {
      opening = opening.after(new Decision.At(Point.parse(move).orElseThrow()));
    }
    try (Club club =
        Club.open(
            home.resolve("server").resolve("club.sqlite"),
            Ticker.system(1),
            (event, detail) -> {})) {
      for (int game = 0; game < count; game++) {
        Seats seats = new Seats(member(game % keys), member((game + 1) % keys));
        club.dayGames()
            .save(
                MatchState.of(opening, seats, GameRecord.of(opening.game()))
                    .withClock(TERMS.clock()),
                new GameKind(true, true, null, "%06d".formatted(game)));
      }
    }
  }

  private static Member member(int number) {
    return Member.withKey("%064x".formatted(number), "away" + number, "%06d".formatted(number));
  }
}
