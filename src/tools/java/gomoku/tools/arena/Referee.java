package gomoku.tools.arena;

import gomoku.rules.Game;
import gomoku.rules.Outcome;
import gomoku.rules.Outcome.Ending;
import gomoku.rules.Stone;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Plays one game by the rules, and keeps the clock. */
final class Referee {
  /** A finished game, with the time of each of x's and o's moves. */
  record Bout(Game game, List<Double> millisOfX, List<Double> millisOfO) {
    Outcome outcome() {
      return game.outcome().orElseThrow();
    }

    double points(Stone side) {
      return outcome().winner() == null ? 0.5 : outcome().winner() == side ? 1 : 0;
    }

    List<Double> millis(Stone side) {
      return side == Stone.X ? millisOfX : millisOfO;
    }
  }

  private Referee() {}

  /** A move later than {@code limitMillis} loses on time, and an illegal one by forfeit. */
  static Bout play(Game opening, Contestant x, Contestant o, long limitMillis) throws IOException {
    x.start(opening);
    o.start(opening);
    Bout times = new Bout(opening, new ArrayList<>(), new ArrayList<>());
    Game game = opening;
    while (!game.isOver()) {
      Stone side = game.toMove();
      // The protocol has no pass, so a game that needs one is drawn.
      if (game.mustPass()) {
        game = game.end(null, Ending.AGREEMENT).orElseThrow();
        continue;
      }
      Contestant.Reply reply = (side == Stone.X ? x : o).move(game);
      times.millis(side).add(reply.millis());
      if (reply.millis() > limitMillis) {
        game = game.end(side.opponent(), Ending.TIME).orElseThrow();
      } else if (game.playOrForfeit(reply.point()) instanceof Game next) {
        game = next;
      } else {
        game = game.end(side.opponent(), Ending.FORFEIT).orElseThrow();
      }
    }
    return new Bout(game, times.millisOfX(), times.millisOfO());
  }
}
