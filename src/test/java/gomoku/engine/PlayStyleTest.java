package gomoku.engine;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Games;
import gomoku.rules.Direction;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import gomoku.shape.Shape;
import gomoku.shape.ShapeReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each style is held to its play, beside an opponent of the same rating that has no style. */
class PlayStyleTest {
  private static final Engine ENGINE = new Engine(1, 1);
  private static final List<Game> QUIET = quietPositions();

  @Test
  void chickWandersFromTheLastMove() {
    assertLikes(1, (game, point) -> distance(game, point) > 2);
  }

  @Test
  void rabbitChasesTheLastMove() {
    assertLikes(2, (game, point) -> distance(game, point) == 1);
  }

  @Test
  void foxMakesOpenThrees() {
    assertLikes(3, (game, point) -> made(game, point) == Shape.OPEN_THREE);
  }

  @Test
  void badgerCutsLinesBeforeTheyAreThreats() {
    assertLikes(
        4,
        (game, point) ->
            ShapeReader.of(game).made(point, game.toMove().opponent()).atLeast(Shape.OPEN_THREE));
  }

  @Test
  void owlBuildsOnDiagonals() {
    assertLikes(
        5,
        (game, point) ->
            along(game, point, Direction.RISING, Direction.FALLING)
                > along(game, point, Direction.ROW, Direction.COLUMN));
  }

  @Test
  void wolfMakesFours() {
    assertLikes(6, (game, point) -> made(game, point).holdsFour());
  }

  @Test
  void tigerBuildsWithoutThreatening() {
    assertLikes(7, (game, point) -> !made(game, point).atLeast(Shape.OPEN_THREE));
  }

  @Test
  void aForcedMoveIsAnsweredAtOnceAndAHardOneSlowly() {
    Opponent owl = new Opponent(new Skill.Level(5), 1);
    Game open = Games.played("h8");
    assertThat(owl.hesitation(Games.played("h8 g8 i8 a1 j8 a3 k8"))).isZero();
    assertThat(owl.hesitation(Games.played("h8 a1 i8 a3 j8"))).isBetween(0.1, 0.3);
    assertThat(owl.hesitation(open)).isBetween(0.9, 1.0);
    assertThat(new Opponent(new Skill.Level(2), 1).hesitation(open))
        .isLessThan(owl.hesitation(open) / 2);
  }

  private static void assertLikes(int level, BiPredicate<Game, Point> trait) {
    Skill styled = new Skill.Level(level);
    long plain = count(Skill.Rated.matching(styled.rating().orElseThrow()), trait);
    assertThat(count(styled, trait)).isGreaterThan(plain + QUIET.size() / 12);
  }

  private static long count(Skill skill, BiPredicate<Game, Point> trait) {
    return IntStream.range(0, QUIET.size())
        .filter(seed -> trait.test(QUIET.get(seed), move(skill, seed, QUIET.get(seed))))
        .count();
  }

  /** Positions from real games in which neither side has a three or a fork to meet. */
  private static List<Game> quietPositions() {
    List<Game> positions = new ArrayList<>();
    for (long seed = 0; positions.size() < 200; seed++) {
      for (Game game = Games.played("h8"); !game.isOver() && game.moveCount() < 40; ) {
        game = game.play(move(new Skill.Level(4), seed, game)).orElseThrow();
        ShapeReader shapes = ShapeReader.of(game);
        if (game.moveCount() > 8
            && !game.isOver()
            && Stream.of(Stone.values())
                .allMatch(side -> shapes.making(Shape.DOUBLE_THREE, side).isEmpty())) {
          positions.add(game);
        }
      }
    }
    return positions;
  }

  private static Point move(Skill skill, long seed, Game game) {
    return new Opponent(skill, seed).move(ENGINE, game, 60_000, () -> false);
  }

  private static int distance(Game game, Point point) {
    return point.distance(game.lastMove().orElseThrow().point());
  }

  private static Shape made(Game game, Point point) {
    return ShapeReader.of(game).made(point, game.toMove());
  }

  private static int along(Game game, Point point, Direction... directions) {
    return Stream.of(directions)
        .mapToInt(
            direction ->
                ShapeReader.of(game).figure(point, direction, game.toMove()).partners().size())
        .sum();
  }
}
