package gomoku.coach;

import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Refusal;
import gomoku.rules.Stone;
import gomoku.shape.Shapes;
import java.util.List;

/**
 * A lesson being played. A wrong move is explained, and never lands on the board.
 *
 * @param step how many right moves have been made
 * @param feedback what the last try did; empty before the first
 */
public record Exercise(Lesson lesson, Game game, int step, String feedback) {
  private static final Names NAMES = Names.against(Stone.X, "o");

  /** Starts a lesson. */
  public static Exercise of(Lesson lesson) {
    return new Exercise(lesson, lesson.start, 0, "");
  }

  /** Returns whether every move has been found. */
  public boolean isDone() {
    return step == lesson.steps.size();
  }

  /** Returns what to do now. */
  public String task() {
    return isDone() ? "Well done!" : lesson.steps.get(step).task();
  }

  /** Returns every point that would be right. */
  public List<Point> answers() {
    return isDone()
        ? List.of()
        : Shapes.of(game).nearStones().stream()
            .filter(point -> lesson.steps.get(step).accepts().test(Effect.of(game, point)))
            .toList();
  }

  /** Tries a move. If it is right and the lesson goes on, o blocks the worst threat. */
  public Exercise play(Point point) {
    if (isDone()) {
      return this;
    }
    if (game.play(point) instanceof Refusal refusal) {
      return new Exercise(lesson, game, step, Phrases.refusal(refusal));
    }
    String does = Effect.of(game, point).sentence(NAMES);
    if (!answers().contains(point)) {
      return new Exercise(lesson, game, step, "Not quite: " + does + " Try again.");
    }
    Game after = game.play(point).orElseThrow();
    if (step + 1 == lesson.steps.size()) {
      return new Exercise(lesson, after, step + 1, "Yes: " + does);
    }
    Point block = Threat.all(Shapes.of(after), Stone.X).get(0).gains().get(0);
    String feedback = "Yes: " + does + " o blocks at " + Phrases.point(block) + ".";
    return new Exercise(lesson, after.play(block).orElseThrow(), step + 1, feedback);
  }
}
