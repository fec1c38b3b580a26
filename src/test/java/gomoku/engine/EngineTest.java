package gomoku.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import gomoku.Games;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class EngineTest {
  private static final Game LEVEL = Games.played("h8 h11 b2 n3");
  private static final Limits BRIEF = Limits.NONE.withNodes(5000);

  private final Engine engine = new Engine(2, 1);

  @ParameterizedTest
  @CsvSource({
    "a five before a block,      a1 b1 d1 e1, h8 h9 h10 h11, c1,    1",
    "a block on the edge,        a2 k9 m3,    a1 b1 d1 e1,   c1,     ",
    "an open four,               f8 g8 i8,    a1 b3 c5,      h8,    3",
    "a double three,             g8 i8 h7 h9, a1 o1 a15 o15, h8,    5",
    "a block even when lost,     a1 o1 a15,   e8 f8 g8 h8,   d8 i8, -2",
    "a three blocked when lost,  a1 o1 a15,   f8 g8 h8 h7 h6, e8 d8 i8 j8 h9 h10 h5 h4, -4"
  })
  void itSees(String what, String x, String o, String moves, Integer winIn) {
    Line best = engine.analyze(Games.setUp(15, Rule.FREESTYLE, x, o, Stone.X), BRIEF).best();
    assertThat(best.move()).isIn(Games.points(moves));
    assertThat(best.winIn()).isEqualTo(winIn);
  }

  @Test
  void whenLostItResistsLongest() {
    Game game = Games.setUp(15, Rule.FREESTYLE, "a1 b1 c1", "f8 g8 h8 h7 h6", Stone.X);
    Line best = engine.analyze(game, BRIEF).best();
    assertThat(best.move()).isIn(Games.points("d1 e1"));
    assertThat(best.winIn()).isEqualTo(-6);
  }

  @Test
  void sixDoesNotWinWhereFiveIsExact() {
    Game game = Games.setUp(15, Rule.STANDARD, "c8 d8 e8 g8 h8", "b8 i8 a1 o1 a15", Stone.X);
    Limits six = Limits.NONE.withDepth(1).withMoves(Set.of(Point.of("f8")));
    assertThat(engine.analyze(game, six).best().winIn()).isNull();
  }

  @Test
  void oWinsByForcingXOntoAForbiddenPoint() {
    Game game = Games.setUp(15, Rule.RENJU, "g8 i8 h7 h9 c3", "d4 e5 f6", Stone.O);
    Line best = engine.analyze(game, BRIEF).best();
    assertThat(best.move()).isEqualTo(Point.of("g7"));
    assertThat(best.winIn()).isEqualTo(3);
    Game blocked = game.play(best.move()).orElseThrow();
    assertThat(blocked.play(engine.analyze(blocked, BRIEF).best().move())).isInstanceOf(Game.class);
  }

  @ParameterizedTest
  @EnumSource
  void twoHundredGamesEndWithOnlyLegalMovesAndLines(Rule rule) {
    Random random = new Random(7);
    for (int round = 0; round < 200; round++) {
      Game game = Games.random(random, 5 + round % 16, rule, 4);
      while (!game.isOver()) {
        if (game.mustPass()) {
          game = game.pass().orElseThrow();
          continue;
        }
        Line best = engine.analyze(game, Limits.NONE.withNodes(150)).best();
        Game ahead = game;
        for (Point point : best.moves()) {
          assertThat(ahead.play(point)).as("%s then %s", game, best).isInstanceOf(Game.class);
          ahead = ahead.play(point).orElseThrow();
        }
        game = game.play(best.move()).orElseThrow();
      }
    }
  }

  @Test
  void aClearedEngineRepeatsItself() {
    Analysis first = engine.analyze(LEVEL, BRIEF);
    engine.clear();
    Analysis second = engine.analyze(LEVEL, BRIEF);
    assertThat(second.lines()).isEqualTo(first.lines());
    assertThat(second.nodes()).isEqualTo(first.nodes()).isBetween(5000L, 5500L);
  }

  @Test
  void anEngineKeepsItsOwnWeightsWhenResized() throws IOException, URISyntaxException {
    Engine older =
        engine.withWeights(Path.of(getClass().getResource("eval/weights-v1.bin").toURI()));
    assertThat(older.resized(2, 1).analyze(LEVEL, BRIEF).lines())
        .isEqualTo(older.analyze(LEVEL, BRIEF).lines())
        .isNotEqualTo(engine.analyze(LEVEL, BRIEF).lines());
  }

  @Test
  void eachDepthIsReportedUntilTheStop() {
    List<Integer> depths = new ArrayList<>();
    engine.analyze(
        LEVEL, Limits.NONE, () -> depths.size() == 5, found -> depths.add(found.depth()));
    assertThat(depths).containsExactly(1, 2, 3, 4, 5);
    assertThat(engine.analyze(LEVEL, Limits.NONE.withMillis(0)).depth()).isEqualTo(1);
  }

  @Test
  void aForcedMoveIsPlayedAtOnceButAnalysedInFull() {
    Game game = Games.setUp(15, Rule.FREESTYLE, "a2 k9 k10", "a1 b1 d1 e1", Stone.X);
    assertThat(engine.analyze(game, BRIEF.withTarget(60_000)).depth()).isEqualTo(1);
    assertThat(engine.analyze(game, BRIEF).depth()).isGreaterThan(3);
  }

  @Test
  void theTopMovesAreDistinctAndInOrder() {
    List<Line> lines = engine.analyze(LEVEL, Limits.NONE.withDepth(6).withLines(4)).lines();
    assertThat(lines).extracting(Line::move).hasSize(4).doesNotHaveDuplicates();
    assertThat(lines).isSortedAccordingTo(Comparator.comparingInt(line -> -line.score()));
  }

  @Test
  void mirroredMovesAreListedOnceUnlessAskedFor() {
    Game column = Games.played(15, Rule.RENJU, "h8 h9 h10 h11");
    Limits limits = Limits.NONE.withDepth(4).withLines(6);
    assertThat(engine.analyze(column, limits).lines())
        .hasSize(6)
        .allMatch(line -> line.move().column() >= 7);
    Set<Point> both = Set.of(Point.of("g9"), Point.of("i9"));
    assertThat(engine.analyze(column, limits.withMoves(both)).lines()).hasSize(2);
  }

  @Test
  void onlyTheMovesAskedForAreTried() {
    Limits limits =
        BRIEF.withMoves(Set.of(Point.of("o15"), Point.of("h8"), new Point(40, -3))).withLines(5);
    assertThat(engine.analyze(LEVEL, limits).lines())
        .extracting(Line::move)
        .containsExactly(Point.of("o15"));
  }

  /** Every thread finishes the first ply, however late it starts, and tries each nearby point. */
  @Test
  void everyHelperSearchesAndIsWaitedFor() {
    Limits firstPly = Limits.NONE.withDepth(1);
    long alone = engine.analyze(LEVEL, firstPly).nodes();
    Analysis analysis = new Engine(2, 3).analyze(LEVEL, firstPly);
    assertThat(analysis.nodes()).isGreaterThan(alone * 5 / 2);
    assertThat(LEVEL.play(analysis.best().move())).isInstanceOf(Game.class);
  }

  @Test
  void aFinishedGameIsRefused() {
    Game over = Games.played("a1 a2 b1 b2 c1 c2 d1 d2 e1");
    assertThatIllegalArgumentException().isThrownBy(() -> engine.analyze(over, BRIEF));
  }
}
