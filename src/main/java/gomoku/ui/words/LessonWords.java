package gomoku.ui.words;

import gomoku.coach.Exercise;
import gomoku.coach.Idea;
import gomoku.coach.Lesson;
import gomoku.coach.Names;
import gomoku.coach.Phrases;
import gomoku.coach.PuzzleTheme;
import gomoku.coach.Refutation;
import gomoku.rules.Point;
import gomoku.rules.Refusal;
import gomoku.rules.Stone;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** What is said around a lesson, whose own text is in the course's file. */
public final class LessonWords {
  private static final Pattern POINT = Pattern.compile("\\b[A-O]\\d\\d?\\b");

  private LessonWords() {}

  public static String title(Lesson lesson) {
    return "Lesson " + lesson.number() + " of " + Lesson.ALL.size();
  }

  /** A line in a list. */
  public static String summary(Lesson lesson, boolean done) {
    int index = lesson.number() - 1;
    boolean opens = index == 0 || !Lesson.ALL.get(index - 1).chapter().equals(lesson.chapter());
    return "%-12s [%s] %2d  %s"
        .formatted(
            opens ? lesson.chapter() : "", done ? "x" : " ", lesson.number(), lesson.title());
  }

  /** What the last try did, and what to do now. */
  public static String status(Exercise exercise) {
    Exercise.Try last = exercise.last();
    return Words.sentences(
        last == null ? "" : feedback(last, exercise.player()),
        exercise.isDone() ? "Well done!" : exercise.task().text());
  }

  /** Why a move that was played out was wrong. */
  public static String refuted(Exercise exercise, Refutation refutation) {
    Stone player = exercise.player();
    MoveWords moves = new MoveWords(Names.against(player, player.opponent().toString()));
    return Words.sentences(
        "Not %s.".formatted(Phrases.point(refutation.point())), moves.refutation(refutation));
  }

  /** The points that the course's own words name, in the task or the reason now shown. */
  public static List<Point> named(Exercise exercise) {
    Exercise.Try last = exercise.last();
    String text =
        Words.sentences(
            last != null && last.right() ? last.task().why() : "",
            exercise.isDone() ? "" : exercise.task().text());
    return POINT.matcher(text).results().map(found -> Point.of(found.group())).toList();
  }

  private static String feedback(Exercise.Try last, Stone player) {
    Idea idea = last.idea();
    Refusal refusal = last.refusal();
    Point reply = last.reply();
    MoveWords moves = new MoveWords(Names.against(player, player.opponent().toString()));
    String does =
        idea != null
            ? moves.sentence(idea.chief())
            : refusal != null ? Phrases.refusal(refusal) : "";
    if (!last.right()) {
      return refusal != null ? does : "Not quite. Try again.";
    }
    return Words.sentences(
        "Yes: " + (last.task().why().isEmpty() ? does : last.task().why()),
        reply == null
            ? ""
            : player.opponent()
                + (last.task().reply() == null ? " blocks at " : " replies ")
                + Phrases.point(reply)
                + ".");
  }

  /** Where to turn after losing on a theme. */
  public static String recommendation(PuzzleTheme theme, Optional<Lesson> lesson) {
    return "For your recent losses: the puzzles on \""
        + PuzzleWords.theme(theme)
        + "\""
        + lesson.map(it -> ", and lesson " + it.number() + ".").orElse(".");
  }
}
