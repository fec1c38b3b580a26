package gomoku.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Games;
import gomoku.engine.board.Cells;
import gomoku.engine.eval.Kernels;
import gomoku.engine.eval.Weights;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import gomoku.tools.puzzles.Checker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ZoneTest {
  private final Search search =
      new Search(new TranspositionTable(1), Weights.shipped(), Tuning.STANDARD, Kernels::after);
  private final Zone zone =
      new Zone(search.position, search.candidates, search.table, search.budget, new MoveStack());

  @ParameterizedTest
  @EnumSource(names = {"FREESTYLE", "STANDARD"})
  void noStoneOutsideTheZoneStopsOrSlowsTheWin(Rule rule) {
    Random random = new Random(7);
    for (int wins = 0; wins < 15; ) {
      Game game = Games.random(random, 11, rule, random.nextInt(10, 36));
      int score = game.isOver() ? Score.UNKNOWN : prove(game);
      if (score == Score.UNKNOWN || Score.winIn(score) < 5 || Score.winIn(score) > 9) {
        continue;
      }
      List<Point> outside = new ArrayList<>(game.board().emptyPoints());
      outside.removeAll(points());
      assertThat(outside).as("%s", game).isNotEmpty();
      for (Point point : outside) {
        Game defended =
            Game.setUp(game.board().with(point, game.toMove().opponent()), rule, game.toMove());
        assertThat(
                new Checker(defended, defended.toMove(), Long.MAX_VALUE).wins(Score.winIn(score)))
            .as("%s, with a stone on %s", game, point)
            .isTrue();
      }
      wins++;
    }
  }

  @Test
  void aForkIsUpsetOnItsOwnLinesOrByAThreeThatPreparesAFour() {
    int score = prove(Games.setUp(15, Rule.FREESTYLE, "f8 g8 h9 h10", "a1 b1", Stone.X));

    assertThat(Score.winIn(score)).isEqualTo(5);
    assertThat(points())
        .contains(Point.of("h8"), Point.of("e8"), Point.of("h11"), Point.of("c1"), Point.of("e1"))
        .doesNotContain(Point.of("a2"), Point.of("f1"), Point.of("o15"))
        .hasSizeLessThan(25);
  }

  /** Searches a game, and returns the score of the zone of the mover's win. */
  private int prove(Game game) {
    Report report = new Deepening(search, Request.ofNodes(game, 3000)).run(progress -> {});
    if (!Score.isWin(report.score())) {
      return Score.UNKNOWN;
    }
    search.load(game);
    int move = Cells.of(report.move());
    search.table.store(
        search.position.key(), 0, 0, TranspositionTable.LOWER, report.score(), 0, move);
    return zone.find();
  }

  private List<Point> points() {
    int[] cells = new int[Cells.COUNT];
    return Arrays.stream(cells, 0, zone.list(cells, 0)).mapToObj(Cells::point).toList();
  }
}
