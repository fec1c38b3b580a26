package gomoku.engine;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Games;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each description of an opponent is held to its play. In every case x has just moved. */
class BlindSpotsTest {
  private static final int TRIES = 200;
  private static final int CLEARLY = TRIES / 8;

  private final Engine engine = new Engine(1, 1);

  @Test
  void chickOverlooksEvenAPlainThree() {
    assertThat(plain(1)).isBetween(TRIES / 4, 3 * TRIES / 4).isGreaterThan(plain(2) + CLEARLY);
  }

  @Test
  void rabbitMissesDiagonals() {
    assertThat(diagonal(2)).isGreaterThan(plain(2) + CLEARLY);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 5})
  void rabbitAndOwlMissWhatIsFarFromTheLastMove(int level) {
    assertThat(far(level)).isGreaterThan(plain(level) + CLEARLY);
  }

  @Test
  void foxMissesSplitThrees() {
    assertThat(split(3)).isGreaterThan(plain(3) + CLEARLY);
  }

  @Test
  void foxAttacksWhereBadgerDefends() {
    // Each side has an open two, and o may make a three or cut x's line.
    String attacks = "d4 e4 h4 i4";
    assertThat(misses(3, "f11 g11", "f4 g4", "a15", attacks) + CLEARLY)
        .isLessThan(misses(4, "f11 g11", "f4 g4", "a15", attacks));
  }

  @Test
  void badgerBlocksEveryThreeButWalksIntoForks() {
    assertThat(plain(4) + split(4) + diagonal(4) + far(4)).isZero();
    assertThat(fork(4)).isGreaterThan(fork(5) + CLEARLY);
  }

  @ParameterizedTest
  @ValueSource(ints = {6, 7})
  void wolfAndTigerMissNoThree(int level) {
    assertThat(split(level) + diagonal(level) + far(level)).isZero();
  }

  private int plain(int level) {
    return misses(level, "g8 h8", "h6 j10", "i8", "f8 j8");
  }

  private int split(int level) {
    return misses(level, "g8 h8", "h6 j10", "j8", "f8 i8 k8");
  }

  private int diagonal(int level) {
    return misses(level, "g7 h8", "h6 k9", "i9", "f6 j10");
  }

  private int far(int level) {
    return misses(level, "g8 h8 i8", "h6 j10", "n14", "f8 j8");
  }

  /** A stone on h8 would make a double three; one on either line, near enough, spoils it. */
  private int fork(int level) {
    return misses(level, "e8 f8 h10", "k4 l6", "h11", "h8 g8 d8 i8 h9 h12 h7");
  }

  private int misses(int level, String x, String o, String last, String answers) {
    Game game = Games.setUp(15, Rule.FREESTYLE, x, o, Stone.X).play(Point.of(last)).orElseThrow();
    int tries = level < 6 ? TRIES : TRIES / 10;
    return (int)
        LongStream.range(0, tries)
            .mapToObj(seed -> new Opponent(new Skill.Level(level), seed))
            .map(opponent -> opponent.move(engine, game, 60_000, () -> false))
            .filter(point -> !Games.points(answers).contains(point))
            .count();
  }
}
