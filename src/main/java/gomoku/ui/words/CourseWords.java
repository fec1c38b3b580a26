package gomoku.ui.words;

import gomoku.coach.Course;
import gomoku.coach.Persona;
import gomoku.engine.Skill;

/** The steps of the path, its stars, and the day's practice. */
public final class CourseWords {
  private CourseWords() {}

  /** Such as {@code beat Fox}. */
  public static String step(Course.Step step) {
    if (step instanceof Course.Learn learn) {
      return "learn \"%s\"".formatted(learn.lesson().title());
    }
    if (step instanceof Course.Solve solve) {
      return "%d puzzles on \"%s\"".formatted(Course.PUZZLES, PuzzleWords.theme(solve.theme()));
    }
    Course.Beat beat = (Course.Beat) step;
    String form =
        switch (beat.star()) {
          case WIN -> "beat %s";
          case WIN_UNAIDED -> "beat %s without help";
          case WIN_AS_O -> "beat %s as o";
          case THREE_WINS -> "beat %s three times";
        };
    return form.formatted(name(beat.level()));
  }

  /** Where a step leads. */
  public static String reason(Course.Step step) {
    if (step instanceof Course.Beat beat) {
      return Persona.of(new Skill.Level(beat.level())).description();
    }
    return Course.levelOf(step).stream()
        .mapToObj(level -> "It will help you to beat %s.".formatted(name(level)))
        .findFirst()
        .orElse("A short lesson, played on the board.");
  }

  /** {@code **.} */
  public static String stars(int missing) {
    return "*".repeat(3 - missing) + ".".repeat(missing);
  }

  /** What is left of today's practice. */
  public static String today(boolean dailyDone, int mistakes) {
    String own = Words.count(mistakes, "mistake");
    if (mistakes == 0) {
      return dailyDone ? "all done" : "the daily puzzle";
    }
    return (dailyDone ? "%s of your own" : "%s of your own, and the daily puzzle").formatted(own);
  }

  /** When one of the player's own puzzles is next asked. */
  public static String comesBack(boolean known, long days) {
    if (known) {
      return "You know this one now.";
    }
    return days < 1
        ? "It is due."
        : days == 1 ? "It comes back tomorrow." : "It comes back in %d days.".formatted(days);
  }

  public static String noMistakeDue(boolean hasAny) {
    return hasAny
        ? "None of your mistakes is due today."
        : "You have no mistakes to practise yet. A game's review finds them.";
  }

  private static String name(int level) {
    return Words.name(new Skill.Level(level));
  }
}
