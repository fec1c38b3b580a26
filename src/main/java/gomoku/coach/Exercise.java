package gomoku.coach;

import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Refusal;
import gomoku.rules.Stone;
import gomoku.shape.ShapeReader;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A lesson being played. A wrong move is explained, and never lands on the board.
 *
 * @param step how many right answers have been given
 * @param last null before the first try
 */
public record Exercise(Lesson lesson, Game game, int step, @Nullable Try last) {
  /**
   * What one try did.
   *
   * @param idea null unless the point was a legal move, and a move was asked for
   * @param reply the other side's answer to a right move
   */
  public record Try(
      Lesson.Task task,
      boolean right,
      @Nullable Idea idea,
      @Nullable Refusal refusal,
      @Nullable Point reply) {}

  public static Exercise of(Lesson lesson) {
    return new Exercise(lesson, lesson.start(), 0, null);
  }

  public Stone player() {
    return lesson.start().toMove();
  }

  public boolean isDone() {
    return step == lesson.tasks().size();
  }

  /** The task in hand, while the lesson is not done. */
  public Lesson.Task task() {
    return lesson.tasks().get(step);
  }

  /** Every point that would be right. */
  public List<Point> answers() {
    if (isDone()) {
      return List.of();
    }
    Stream<Point> near =
        ShapeReader.of(game).nearStones().stream().filter(it -> game.play(it) instanceof Game);
    return switch (task().goal()) {
      case MAKE -> near.filter(it -> Effect.of(game, it).made() == task().shape()).toList();
      case BLOCK -> near.filter(it -> Effect.of(game, it).blocked().isPresent()).toList();
      default -> task().points();
    };
  }

  /** The board as it stands, with the threats lit unless finding one is the task. */
  public Scene scene() {
    Scene scene = Scene.of(game);
    Idea made = last != null && last.right() ? last.idea() : null;
    if (isDone() || task().goal() == Lesson.Goal.BLOCK) {
      return made == null ? scene : scene.lighting(made.chief().stones());
    }
    return scene.lighting(
        Stream.of(Stone.values())
            .flatMap(side -> BoardThreat.all(ShapeReader.of(game), side).stream())
            .flatMap(threat -> threat.stones().stream())
            .toList());
  }

  /** Tries an answer. If it is right and the lesson goes on, the other side replies. */
  public Exercise play(Point point) {
    if (isDone()) {
      return this;
    }
    Lesson.Task task = task();
    boolean right = answers().contains(point);
    Refusal refusal = game.play(point) instanceof Refusal it ? it : null;
    if (task.goal() == Lesson.Goal.FOUL || task.goal() == Lesson.Goal.SIDE) {
      Refusal foul = task.goal() == Lesson.Goal.FOUL ? refusal : null;
      return new Exercise(
          lesson, game, right ? step + 1 : step, new Try(task, right, null, foul, null));
    }
    Idea idea = refusal == null ? Idea.of(game, point) : null;
    if (!right) {
      return new Exercise(lesson, game, step, new Try(task, false, idea, refusal, null));
    }
    Game after = game.play(point).orElseThrow();
    Point reply = step + 1 == lesson.tasks().size() ? null : reply(after);
    Game next = reply == null ? after : after.play(reply).orElseThrow();
    return new Exercise(lesson, next, step + 1, new Try(task, true, idea, null, reply));
  }

  private Point reply(Game after) {
    Point given = task().reply();
    return given != null
        ? given
        : BoardThreat.all(ShapeReader.of(after), player()).get(0).gains().get(0);
  }
}
