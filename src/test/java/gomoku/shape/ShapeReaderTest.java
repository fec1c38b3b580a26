package gomoku.shape;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Games;
import gomoku.rules.Board;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ShapeReaderTest {
  @Test
  void thePointsThatMakeAShapeAreThoseThatEachSayTheyDo() {
    Random random = new Random(1);
    for (Rule rule : Rule.values()) {
      ShapeReader shapes = new ShapeReader(Board.empty(9), rule);
      for (int stones = 0; stones < 60; stones++) {
        Point point = new Point(random.nextInt(9), random.nextInt(9));
        ShapeReader now = shapes.with(point, random.nextInt(3) == 0 ? Stone.O : Stone.X);
        for (Shape least : Shape.values()) {
          assertThat(now.making(least, Stone.X))
              .isEqualTo(
                  now.nearStones().stream()
                      .filter(it -> now.made(it, Stone.X).atLeast(least) && now.allows(it, Stone.X))
                      .toList());
        }
        shapes = now;
      }
    }
  }

  // Each drawing is the bottom row from the left edge, and x plays on the star.
  @ParameterizedTest
  @CsvSource({
    "xx*xx,     FREESTYLE, FIVE",
    "xxx*xx,    FREESTYLE, FIVE",
    "xxx*xx,    STANDARD,  NONE",
    ".xx*x.,    FREESTYLE, OPEN_FOUR",
    "x.xx*x.,   STANDARD,  FOUR",
    "xx*x.,     FREESTYLE, FOUR",
    "ox*.xx,    FREESTYLE, FOUR",
    "xx*.xx,    FREESTYLE, FOUR",
    "x.x*x.x,   FREESTYLE, DOUBLE_FOUR",
    "x*.xx.xx,  FREESTYLE, FOUR",
    "..x*x.o,   FREESTYLE, OPEN_THREE",
    ".x.*x.o,   FREESTYLE, OPEN_THREE",
    "o.x*x.o,   FREESTYLE, THREE",
    "x.*.x,     FREESTYLE, THREE",
    "ox*x.o,    FREESTYLE, NONE",
    "..x*..,    FREESTYLE, OPEN_TWO",
    "x*...,     FREESTYLE, TWO"
  })
  void namesTheShapeOnALine(String row, Rule rule, Shape expected) {
    Board board = Board.empty(15);
    for (int column = 0; column < row.length(); column++) {
      char mark = row.charAt(column);
      board =
          board.with(new Point(column, 0), mark == 'x' ? Stone.X : mark == 'o' ? Stone.O : null);
    }
    assertThat(new ShapeReader(board, rule).made(new Point(row.indexOf('*'), 0), Stone.X))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @EnumSource
  void foursAndFivesAgreeWithTheRules(Rule rule) {
    Random random = new Random(1);
    for (int round = 0; round < 40; round++) {
      Game game = Games.random(random, random.nextInt(7, 13), rule, 36);
      ShapeReader shapes = ShapeReader.of(game);
      for (Stone side : Stone.values()) {
        List<Point> fives = fives(shapes, side);
        for (Point point : game.board().emptyPoints()) {
          Shape made = shapes.made(point, side);
          assertThat(made == Shape.FIVE).isEqualTo(fives.contains(point));
          if (fives.isEmpty()) {
            int ways = fives(shapes.with(point, side), side).size();
            assertThat(made.holdsFour()).as("%s in %s", point, game).isEqualTo(ways > 0);
            assertThat(made.atLeast(Shape.DOUBLE_FOUR))
                .as("%s in %s", point, game)
                .isEqualTo(ways > 1 && !canStop(shapes.with(point, side), side));
          }
        }
      }
    }
  }

  private static boolean canStop(ShapeReader shapes, Stone side) {
    return shapes.board().emptyPoints().stream()
        .anyMatch(point -> fives(shapes.with(point, side.opponent()), side).isEmpty());
  }

  private static List<Point> fives(ShapeReader shapes, Stone side) {
    return shapes.board().emptyPoints().stream()
        .filter(point -> !shapes.rule().winningLine(shapes.board(), point, side).isEmpty())
        .toList();
  }
}
