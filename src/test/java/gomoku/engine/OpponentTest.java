package gomoku.engine;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Games;
import gomoku.rules.Decision;
import gomoku.rules.Game;
import gomoku.rules.Opening;
import gomoku.rules.OpeningRules;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class OpponentTest {
  private static final long NO_HURRY = 60_000;

  private final Engine engine = new Engine(1, 1);

  static Stream<Skill> skills() {
    return Stream.concat(
        IntStream.rangeClosed(1, Skill.Level.MAX).mapToObj(Skill.Level::new),
        Stream.of(
            new Skill.Depth(1),
            new Skill.Depth(4),
            new Skill.Rated(600),
            new Skill.Rated(1777),
            new Skill.Rated(2600)));
  }

  static Stream<Skill> repeatableSkills() {
    return skills().filter(skill -> !skill.equals(new Skill.Level(Skill.Level.MAX)));
  }

  @ParameterizedTest
  @MethodSource("skills")
  void takesAFiveAndBlocksAFourUnderEveryRule(Skill skill) {
    for (Rule rule : Rule.values()) {
      for (Stone side : Stone.values()) {
        for (long seed = 0; seed < 5; seed++) {
          assertThat(move(skill, seed, facing(rule, side, "a1 b1 d1 e1", "h8 i9 j10 k11")))
              .isEqualTo(Point.of("c1"));
          assertThat(move(skill, seed, facing(rule, side, "h8 i8 j8", "o15 n14 l12 k11")))
              .isEqualTo(Point.of("m13"));
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("skills")
  void movesLegallyWhenTheOnlyBlockIsForbiddenOrStonesLieInCorners(Skill skill) {
    for (Game game :
        List.of(
            Games.played(15, Rule.RENJU, "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1"),
            Games.setUp(15, Rule.RENJU, "f8 g8 h9 h10 m3", "i7 j6 k5 l4", Stone.X),
            Games.played(20, Rule.STANDARD, "a1 t20 a20 t1"))) {
      assertThat(game.play(move(skill, 1, game))).isInstanceOf(Game.class);
    }
  }

  @ParameterizedTest
  @EnumSource
  void everyLevelPlaysLegallyOnEverySize(Rule rule) {
    for (int size = 5; size <= 20; size++) {
      Game game = play(new Skill.Level(1 + size % 7), size, Game.start(size, rule), 30);
      assertThat(game.isOver() || game.moveCount() == 30).as("%s", game).isTrue();
    }
  }

  @ParameterizedTest
  @MethodSource("repeatableSkills")
  void oneSeedGivesOneGame(Skill skill) {
    Game start = Game.start(15, Rule.FREESTYLE);
    assertThat(play(skill, 7, start, 12)).isEqualTo(play(skill, 7, start, 12));
  }

  @ParameterizedTest
  @MethodSource("skills")
  void variesItsFirstReplyAndKeepsItClose(Skill skill) {
    Game game = Games.played("h8");
    assertThat(LongStream.range(0, 12).mapToObj(seed -> move(skill, seed, game)).distinct())
        .hasSizeGreaterThan(2)
        .allMatch(point -> point.distance(Point.of("h8")) <= 3);
  }

  @ParameterizedTest
  @MethodSource("skills")
  void answersWhenStoppedAtOnce(Skill skill) {
    Game game = Games.played("h8 i9 i7 g9 h9 h10 h7");
    Point point = new Opponent(skill, 1).move(engine, game, NO_HURRY, () -> true);
    assertThat(game.play(point)).isInstanceOf(Game.class);
  }

  @Test
  void offersOpeningsThatAreFairerThanPlainPlay() {
    Game offer = offer(Game.start(15, Rule.FREESTYLE), 3);
    assertThat(imbalance(offer)).isLessThan(imbalance(Games.played("h8 a1 i9")) / 2);
    assertThat(offer(Game.start(5, Rule.RENJU), 5).moveCount()).isEqualTo(5);
  }

  @Test
  void takesTheSideThatIsAhead() {
    assertThat(swap2Choice("h8 a1 i9")).hasToString("x");
    assertThat(swap2Choice("a1 h8 a15 i9 o1", Decision.Branch.TWO)).hasToString("o");
  }

  private Decision swap2Choice(String moves, Decision... before) {
    Opening opening =
        Opening.replay(
                OpeningRules.named("swap2").orElseThrow(), Games.played(moves), List.of(before))
            .orElseThrow();
    return new Opponent(new Skill.Level(3), 1).decide(engine, opening, NO_HURRY, () -> false);
  }

  private Game offer(Game from, int stones) {
    Opponent opponent = new Opponent(new Skill.Level(3), 5);
    Game game = from;
    while (game.moveCount() < stones) {
      game = game.play(opponent.openingStone(engine, game, NO_HURRY, () -> false)).orElseThrow();
    }
    return game;
  }

  private int imbalance(Game game) {
    return Math.abs(engine.analyze(game, Limits.NONE.withNodes(40_000)).best().score());
  }

  private static Game facing(Rule rule, Stone side, String ours, String theirs) {
    return side == Stone.X
        ? Games.setUp(15, rule, ours, theirs, side)
        : Games.setUp(15, rule, theirs, ours, side);
  }

  private Point move(Skill skill, long seed, Game game) {
    long millis = skill.equals(new Skill.Level(Skill.Level.MAX)) ? 30 : NO_HURRY;
    return new Opponent(skill, seed).move(engine, game, millis, () -> false);
  }

  private Game play(Skill skill, long seed, Game from, int moves) {
    Game game = from;
    while (!game.isOver() && game.moveCount() < moves) {
      game = (game.mustPass() ? game.pass() : game.play(move(skill, seed, game))).orElseThrow();
    }
    return game;
  }
}
