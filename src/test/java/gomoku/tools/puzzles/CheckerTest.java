package gomoku.tools.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Games;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckerTest {
  @ParameterizedTest
  @CsvSource({
    "an open three,                     FREESTYLE, f8 g8 h8,       a1,                3",
    "a double three,                    FREESTYLE, f8 g8 h9 h10,   a1,                5",
    "a four-three,                      FREESTYLE, a8 b8 c8 e9 e10, a1,               5",
    "a spare four delays it,            FREESTYLE, f8 g8 h9 h10,   a1 b1 c1,          7",
    "a four wins the time to block,     FREESTYLE, f8 g8 h8,       a1 b1 c1 d1,       0",
    "an open three outruns it,          FREESTYLE, f8 g8 h9 h10,   c2 d2 e2,          0",
    "one open two is not enough,        FREESTYLE, f8 g8,          a1,                0",
    "x may not fork under Renju,        RENJU,     f8 g8 h9 h10,   a1,                0",
    "six wins in freestyle,             FREESTYLE, a1 b1 c1 e1 f1, o15,               1",
    "six does not under standard,       STANDARD,  a1 b1 c1 e1 f1, o15,               0"
  })
  void findsTheShortestWinAndNoFalseOne(String name, Rule rule, String x, String o, int plies) {
    Checker checker = new Checker(Games.setUp(15, rule, x, o, Stone.X), Stone.X, 1_000_000);
    assertThat(checker.wins(plies == 0 ? 9 : plies - 2)).isFalse();
    assertThat(checker.wins(plies)).isEqualTo(plies > 0);
    assertThat(checker.gaveUp()).isFalse();
  }

  @Test
  void aFourWinsIfItsBlockIsForbidden() {
    String x = "f8 g8 h9 h10 m3";
    assertThat(shortestForO(Rule.RENJU, x, "j6 k5 l4")).isEqualTo(3);
    assertThat(shortestForO(Rule.FREESTYLE, x, "j6 k5 l4")).isZero();
  }

  @Test
  void onlyTheBlocksOfASplitThreeHold() {
    Game game = Games.setUp(15, Rule.FREESTYLE, "a1", "e8 f8 h8", Stone.X);
    assertThat(new Checker(game, Stone.O, 1_000_000).holding(7, 9))
        .isEqualTo(Games.points("d8 g8 i8"));
  }

  @Test
  void aQuietMoveThatOnlyThreatensIsNoWin() {
    Game game = Games.setUp(15, Rule.FREESTYLE, "f8 g8 h10", "a1", Stone.X);
    assertThat(new Checker(game, Stone.X, 1_000_000).winsBy(Point.of("h11"), 7)).isFalse();
  }

  private static int shortestForO(Rule rule, String x, String o) {
    return new Checker(Games.setUp(15, rule, x, o, Stone.O), Stone.O, 1_000_000).shortest(5);
  }

  @Test
  void aTurnedMirroredOrSlidPositionHasTheSameKey() {
    Game game = Games.played("h8 i9 j8 h7");
    assertThat(StonePattern.key(Games.played("h8 i7 h6 g8"))).isEqualTo(StonePattern.key(game));
    assertThat(StonePattern.key(Games.played("e5 d6 c5 e4"))).isEqualTo(StonePattern.key(game));
    assertThat(StonePattern.key(Games.played("h8 i9 j8 h6"))).isNotEqualTo(StonePattern.key(game));
  }
}
