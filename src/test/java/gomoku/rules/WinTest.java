package gomoku.rules;

import static gomoku.Games.played;
import static gomoku.Games.points;
import static gomoku.Games.setUp;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Games;
import gomoku.rules.Outcome.Ending;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class WinTest {
  private static final int[][] STEPS = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
  private static final String ALMOST_FULL_X = "a1 b1 c1 d1 c2 d2 a3 b3 e3 c4 d4 a5";
  private static final String ALMOST_FULL_O = "a2 b2 e2 c3 d3 a4 b4 e4 b5 c5 d5 e5";

  @ParameterizedTest
  @EnumSource(Direction.class)
  void everyFiveWinsWhicheverOfItsPointsComesLast(Direction direction) {
    for (int size = Board.MIN_SIZE; size <= Board.MAX_SIZE; size++) {
      Board empty = Board.empty(size);
      for (Point first : empty.emptyPoints()) {
        if (empty.contains(first.step(direction, 4))) {
          List<Point> five = new ArrayList<>();
          for (int step = 0; step < 5; step++) {
            five.add(first.step(direction, step));
          }
          assertEachPointCompletes(empty, five);
        }
      }
    }
  }

  private static void assertEachPointCompletes(Board empty, List<Point> five) {
    Board whole = empty;
    for (Point point : five) {
      whole = whole.with(point, Stone.X);
    }
    for (Point last : five) {
      Game before = Game.setUp(whole.with(last, null), Rule.FREESTYLE, Stone.X);
      assertThat(before.play(last).orElseThrow().outcome())
          .contains(new Outcome(Stone.X, Ending.FIVE, five));
    }
  }

  @Property(tries = 300, seed = "1")
  void aGameIsWonExactlyWhenAScanOfTheWholeBoardFindsAWinningRun(
      @ForAll long seed, @ForAll @IntRange(min = 5, max = 20) int size, @ForAll Rule rule) {
    Game game = Games.random(new Random(seed), size, rule, 120);
    Stone winner = game.outcome().map(Outcome::winner).orElse(null);
    for (Stone side : Stone.values()) {
      assertThat(hasWinningRun(game, side)).as("%s in %s", side, game).isEqualTo(side == winner);
      // Stones never move, so only an overline can hide an earlier five.
      for (int moves = Math.max(0, game.moveCount() - 12); moves < game.moveCount(); moves++) {
        assertThat(hasWinningRun(game.rewind(moves), side)).isFalse();
      }
    }
  }

  private static boolean hasWinningRun(Game game, Stone side) {
    boolean overlineWins =
        game.rule() == Rule.FREESTYLE
            || game.rule() == Rule.CARO6
            || (game.rule() == Rule.RENJU && side == Stone.O);
    for (Point from : game.board().stones(side)) {
      for (int[] step : STEPS) {
        int length = 0;
        while (stoneAt(game, from, step, length) == side) {
          length++;
        }
        Stone before = stoneAt(game, from, step, -1);
        boolean blocked =
            game.rule().toString().startsWith("caro")
                && before == side.opponent()
                && stoneAt(game, from, step, length) == before;
        if (before != side && (length == 5 ? !blocked : length > 5 && overlineWins)) {
          return true;
        }
      }
    }
    return false;
  }

  private static Stone stoneAt(Game game, Point from, int[] step, int steps) {
    return game.board()
        .at(new Point(from.column() + steps * step[0], from.row() + steps * step[1]));
  }

  @ParameterizedTest
  @CsvSource({
    "FREESTYLE, X, true",
    "FREESTYLE, O, true",
    "STANDARD, X, false",
    "STANDARD, O, false",
    "RENJU, O, true"
  })
  void sixInARowWinsOnlyWhereTheRuleSaysSo(Rule rule, Stone side, boolean wins) {
    String stones = "a1 b1 c1 e1 f1";
    Game game =
        setUp(15, rule, side == Stone.X ? stones : "", side == Stone.O ? stones : "", side)
            .play(Point.of("d1"))
            .orElseThrow();
    assertThat(game.outcome().map(Outcome::line).orElse(List.of()))
        .isEqualTo(wins ? points("a1 b1 c1 d1 e1 f1") : List.of());
  }

  @ParameterizedTest
  @CsvSource({
    "c1 d1 f1 g1,    b1,    true,  true",
    "c1 d1 f1 g1,    b1 h1, false, false",
    "c1 d1 f1 g1,    a1 h1, true,  true",
    "a1 b1 c1 d1,    f1,    true,  true",
    "c1 d1 f1 g1 h1, a9,    false, true",
    "c1 d1 f1 g1 h1, b1 i1, false, true"
  })
  void underCaroOnlyAStoneAtEachEndSpoilsAFive(String x, String o, boolean caro, boolean caro6) {
    Point last = Point.of("e1");
    assertThat(setUp(15, Rule.CARO, x, o, Stone.X).play(last).orElseThrow().isOver())
        .isEqualTo(caro);
    assertThat(setUp(15, Rule.CARO6, x, o, Stone.X).play(last).orElseThrow().isOver())
        .isEqualTo(caro6);
  }

  @Test
  void aFiveBesideAnOverlineWinsUnderStandard() {
    Game game = setUp(15, Rule.STANDARD, "a1 b1 c1 e1 f1 d2 d3 d4 d5", "", Stone.X);
    assertThat(game.play(Point.of("d1")).orElseThrow().outcome().orElseThrow().line())
        .isEqualTo(points("d1 d2 d3 d4 d5"));
  }

  @Test
  void aLineDoesNotWrapAroundTheEdge() {
    assertThat(played("a13 h1 a14 h3 a15 h5 b1 h7 b2").isOver()).isFalse();
  }

  @Test
  void theLastStoneOnTheBoardCanWin() {
    Game game = setUp(5, Rule.FREESTYLE, ALMOST_FULL_X, ALMOST_FULL_O, Stone.X);
    assertThat(game.play(Point.of("e1")).orElseThrow().outcome())
        .contains(new Outcome(Stone.X, Ending.FIVE, points("a1 b1 c1 d1 e1")));
  }

  @Test
  void aFullBoardWithNoFiveIsADraw() {
    Game game = setUp(5, Rule.FREESTYLE, ALMOST_FULL_X, ALMOST_FULL_O, Stone.O);
    assertThat(game.play(Point.of("e1")).orElseThrow().outcome())
        .contains(new Outcome(null, Ending.FULL_BOARD, List.of()));
  }

  @Test
  void aStoneTakenBackDoesNotCountTowardsAFive() {
    Game four = played("a1 a9 b1 c9 c1 e9 d1");
    assertThat(four.rewind(6).play(Point.of("e1")).orElseThrow().isOver()).isFalse();
  }
}
