package gomoku.coach;

import gomoku.engine.Skill;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The path from the first lesson to the last opponent. Each stage teaches how to beat its own. */
public final class Course {
  /** How many puzzles on a theme make a step. */
  public static final int PUZZLES = 3;

  private static final List<List<Step>> PREPARATION =
      List.of(
          List.of(
              learn("five"), learn("four"), learn("open-three"), new Solve(PuzzleTheme.OPEN_FOUR)),
          List.of(
              learn("stop-a-three"), learn("double-three"), new Solve(PuzzleTheme.DOUBLE_THREE)),
          List.of(learn("which-end"), learn("stop-a-fork"), new Solve(PuzzleTheme.STOP_A_FORK)),
          List.of(
              learn("four-three"),
              new Solve(PuzzleTheme.FOUR_THREE),
              learn("double-four"),
              new Solve(PuzzleTheme.DOUBLE_FOUR)),
          List.of(
              learn("spoil-a-fork"),
              learn("chain-of-fours"),
              new Solve(PuzzleTheme.CHAIN_OF_FOURS)),
          List.of(
              learn("counter-four"),
              new Solve(PuzzleTheme.COUNTER_FOUR),
              learn("stop-a-chain"),
              new Solve(PuzzleTheme.STOP_A_CHAIN)),
          List.of(
              learn("block-and-attack"),
              learn("chain-of-threes"),
              new Solve(PuzzleTheme.CHAIN_OF_THREES)),
          List.of(learn("first-moves"), learn("quiet-win"), new Solve(PuzzleTheme.QUIET_MOVE)));

  /** One thing to do. */
  public sealed interface Step {}

  /** Finish a lesson. */
  public record Learn(Lesson lesson) implements Step {}

  /** Try a few puzzles on a theme. */
  public record Solve(PuzzleTheme theme) implements Step {}

  /** Earn a star against a level. */
  public record Beat(int level, Star star) implements Step {}

  /** What can be earned against an opponent. */
  public enum Star {
    WIN,
    WIN_UNAIDED,
    WIN_AS_O,
    THREE_WINS
  }

  private Course() {}

  /** The steps that end with a first win against a level. */
  public static List<Step> stage(int level) {
    return Stream.concat(PREPARATION.get(level - 1).stream(), Stream.of(new Beat(level, Star.WIN)))
        .toList();
  }

  /** Perfect play wins for x, so no star asks for a win as o against the full engine. */
  public static List<Star> stars(int level) {
    return List.of(
        Star.WIN, Star.WIN_UNAIDED, level == Skill.Level.MAX ? Star.THREE_WINS : Star.WIN_AS_O);
  }

  /** The level that a step leads to; empty for a lesson or a theme that is off the path. */
  public static OptionalInt levelOf(Step step) {
    return IntStream.rangeClosed(1, Skill.Level.MAX)
        .filter(level -> stage(level).contains(step))
        .findFirst();
  }

  private static Step learn(String id) {
    return new Learn(
        Lesson.ALL.stream().filter(it -> it.id().equals(id)).findFirst().orElseThrow());
  }
}
