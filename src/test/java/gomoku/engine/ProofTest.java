package gomoku.engine;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Corpus;
import gomoku.Games;
import gomoku.rules.Board;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A claim of a forced result has to be true. */
class ProofTest {
  private static final int WON = 100;

  private final Engine engine = new Engine(2, 1);

  @ParameterizedTest
  @EnumSource
  void endgamesAgreeWithTryingEveryMove(Rule rule) {
    Random random = new Random(5);
    int proofs = 0;
    for (int round = 0; round < 60; round++) {
      Game game = endgame(random, rule);
      int truth = solve(game, new HashMap<>());
      Integer winIn = engine.analyze(game, Limits.NONE.withDepth(20)).best().winIn();
      assertThat(winIn == null ? 0 : Integer.signum(winIn))
          .as("%s", game.board())
          .isEqualTo(Integer.signum(truth));
      if (winIn != null) {
        assertThat(Math.abs(winIn))
            .as("%s", game.board())
            .isGreaterThanOrEqualTo(WON - Math.abs(truth));
        proofs++;
      }
    }
    assertThat(proofs).isGreaterThan(10);
  }

  @ParameterizedTest
  @EnumSource
  void aClaimedWinIsDeliveredInTimeAgainstAStrongerSearch(Rule rule) {
    Random random = new Random(6);
    Engine defender = new Engine(2, 1);
    for (int delivered = 0; delivered < 12; ) {
      Game game = Games.random(random, 15, rule, random.nextInt(8, 20));
      Integer winIn = game.isOver() ? null : best(engine, game, 4000).winIn();
      if (winIn == null || winIn < 7) {
        continue;
      }
      Game played = game;
      while (!played.isOver()) {
        Line line = best(played.toMove() == game.toMove() ? engine : defender, played, 20_000);
        played = played.playOrForfeit(line.move()).orElseThrow();
      }
      assertThat(played.outcome().orElseThrow().winner()).as("%s", played).isEqualTo(game.toMove());
      assertThat(played.moveCount() - game.moveCount()).as("%s", played).isLessThanOrEqualTo(winIn);
      delivered++;
    }
  }

  @Test
  void thePublishedWinsByFoursAreProved() {
    List<Map<String, String>> rows = Corpus.table("renju-puzzles.tsv");
    assertThat(rows).isNotEmpty();
    for (Map<String, String> row : rows) {
      for (String name : row.get("holds_under").split(" ")) {
        Rule rule = Rule.valueOf(name.toUpperCase(Locale.ROOT));
        Stone side = row.get("to_move").equals("black") ? Stone.X : Stone.O;
        Game game = Games.setUp(15, rule, row.get("x"), row.get("o"), side);
        Line[] latest = {new Line(List.of(), 0, null)};
        engine.analyze(
            game,
            Limits.NONE.withNodes(400_000),
            () -> latest[0].winIn() != null,
            found -> latest[0] = found.best());
        assertThat(latest[0].winIn()).as("%s under %s", row.get("id"), name).isPositive();
      }
    }
  }

  @Test
  void noPublishedTacticIsProvedTheWrongWay() {
    int proofs = 0;
    for (Map<String, String> row : Corpus.table("tactics.tsv")) {
      Integer winIn = best(engine, Games.played(row.get("moves")), 10_000).winIn();
      if (winIn != null) {
        assertThat(winIn > 0 ? "win" : "loss").as(row.get("moves")).isEqualTo(row.get("outcome"));
        proofs++;
      }
    }
    assertThat(proofs).isPositive();
  }

  private static Line best(Engine engine, Game game, int nodes) {
    return engine.analyze(game, Limits.NONE.withNodes(nodes)).best();
  }

  /** A 7x7 board with nine points left, on which nobody is one stone from five. */
  private static Game endgame(Random random, Rule rule) {
    while (true) {
      Board board = Board.empty(7);
      for (int tries = 0; tries < 400 && board.emptyPoints().size() > 9; tries++) {
        List<Point> empty = board.emptyPoints();
        Board next =
            board.with(empty.get(random.nextInt(empty.size())), Stone.values()[random.nextInt(2)]);
        board = isQuiet(next, rule) ? next : board;
      }
      Game game = Game.setUp(board, rule, Stone.values()[random.nextInt(2)]);
      if (board.emptyPoints().size() == 9 && !game.mustPass()) {
        return game;
      }
    }
  }

  private static boolean isQuiet(Board board, Rule rule) {
    return board.emptyPoints().stream()
        .allMatch(
            point ->
                rule.winningLine(board, point, Stone.X).isEmpty()
                    && rule.winningLine(board, point, Stone.O).isEmpty());
  }

  /**
   * 100 less the plies to five, negated for a loss; 0 for a draw, or if x comes to have to pass.
   */
  private static int solve(Game game, Map<Board, Integer> known) {
    if (game.isOver()) {
      return game.outcome().orElseThrow().winner() == null ? 0 : -WON;
    }
    Integer value = known.get(game.board());
    if (value == null) {
      value = game.mustPass() ? 0 : -WON;
      for (Point point : game.board().emptyPoints()) {
        if (game.play(point) instanceof Game next) {
          int reply = -solve(next, known);
          value = Math.max(value, reply - Integer.signum(reply));
        }
      }
      known.put(game.board(), value);
    }
    return value;
  }
}
