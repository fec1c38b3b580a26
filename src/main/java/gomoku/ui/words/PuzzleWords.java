package gomoku.ui.words;

import gomoku.coach.Attempt;
import gomoku.coach.ForcedWin;
import gomoku.coach.Idea;
import gomoku.coach.Names;
import gomoku.coach.Phrases;
import gomoku.coach.Puzzle;
import gomoku.coach.PuzzleTheme;
import gomoku.coach.Refutation;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** What is said of puzzles and their themes. */
public final class PuzzleWords {
  private PuzzleWords() {}

  public static Names names(Attempt attempt) {
    return Names.against(attempt.solver(), attempt.solver().opponent().toString());
  }

  /** "x to play and win in 3 moves." */
  public static String task(Attempt attempt) {
    Puzzle puzzle = attempt.puzzle();
    Stone solver = attempt.solver();
    if (puzzle.kind() == Puzzle.Kind.WIN) {
      return "%s to play and win in %s.".formatted(solver, Phrases.moves(puzzle.plies()));
    }
    return (puzzle.isOwn() ? "%s to play and hold." : "%s to play and stop %s's forced win.")
        .formatted(solver, solver.opponent());
  }

  public static String advice(Puzzle puzzle) {
    if (puzzle.kind() == Puzzle.Kind.WIN) {
      return puzzle.isOwn()
          ? "You missed this win in a game."
          : "Make threats that cannot all be blocked.";
    }
    int count = puzzle.answers().size();
    return puzzle.isOwn()
        ? "You went wrong here in a game."
        : count == 1 ? "Only one move holds." : "Only " + count + " moves hold.";
  }

  /** What has just happened. */
  public static String message(Attempt attempt) {
    return message(attempt, names(attempt));
  }

  public static String message(Attempt attempt, Names names) {
    Attempt.Feedback last = attempt.last();
    MoveWords moves = new MoveWords(names);
    String other = names.of(attempt.solver().opponent());
    if (last instanceof Attempt.Asked asked) {
      return asked.again() ? "Try another move." : task(attempt);
    }
    if (last instanceof Attempt.Illegal illegal) {
      return Phrases.refusal(illegal.refusal());
    }
    if (last instanceof Attempt.Kept kept) {
      Point reply = kept.reply();
      return "Good: %s %s %s. Win in %s."
          .formatted(
              moves.sentence(kept.idea()),
              other,
              reply == null ? "has to pass" : "replies " + Phrases.point(reply),
              Phrases.moves(kept.plies()));
    }
    if (last instanceof Attempt.Refuted refuted) {
      Refutation refutation = refuted.refutation();
      String unproved =
          attempt.puzzle().kind() == Puzzle.Kind.WIN
              ? "No forced win is left for you."
              : "Too little is left for you.";
      return Words.sentences(
          "Not %s.".formatted(Phrases.point(refutation.point())),
          moves.refutation(refutation),
          refutation.win() == null ? unproved : "");
    }
    if (last instanceof Attempt.Found found) {
      return attempt.game().isOver()
          ? "Five in a row."
          : Words.sentences("That holds.", moves.sentence(found.idea()));
    }
    return solution((Attempt.Solution) last, moves);
  }

  private static String solution(Attempt.Solution solution, MoveWords moves) {
    ForcedWin win = solution.win();
    if (solution.defences().isEmpty() && win != null) {
      return "Solution: %s.".formatted(MoveWords.win(win));
    }
    List<Point> others = solution.defences().stream().skip(1).map(Idea::point).toList();
    return Words.sentences(
        "Solution:",
        moves.sentence(solution.defences().get(0)),
        others.isEmpty() ? "" : MoveWords.anyOf(others) + " holds too.");
  }

  /** A line in a list. */
  public static String summary(Puzzle puzzle, boolean solved) {
    String task =
        puzzle.kind() == Puzzle.Kind.WIN ? "win in " + Phrases.moves(puzzle.plies()) : "defend";
    return "%5d  %-8s  %-15s  %-5s  %-9s  %4d  %s%s"
        .formatted(
            puzzle.id(),
            grade(puzzle.grade()),
            task,
            Words.size(puzzle.start()),
            puzzle.start().rule(),
            puzzle.rating(),
            puzzle.isOwn() ? "from your game  " : "",
            solved ? "solved" : "")
        .stripTrailing();
  }

  public static String grade(Puzzle.Grade grade) {
    return grade.name().toLowerCase(Locale.ROOT);
  }

  public static String theme(PuzzleTheme theme) {
    return theme == PuzzleTheme.FOUR_THREE ? theme.toString() : theme.toString().replace('-', ' ');
  }

  public static String themes(Puzzle puzzle) {
    return puzzle.themes().stream().map(PuzzleWords::theme).collect(Collectors.joining(", "));
  }

  public static String explain(PuzzleTheme theme) {
    return switch (theme) {
      case OPEN_FOUR -> "Make a four that is open at both ends.";
      case FOUR_THREE -> "Make a four and an open three with one stone.";
      case DOUBLE_THREE -> "Make two open threes with one stone.";
      case DOUBLE_FOUR -> "Make two fours with one stone.";
      case CHAIN_OF_FOURS -> "Win by one four after another.";
      case CHAIN_OF_THREES -> "Keep the lead with threes until a fork appears.";
      case QUIET_MOVE -> "Start with a move that makes no three or four.";
      case COUNTER_FOUR -> "Answer a threat with a four of your own.";
      case BLOCK_AND_ATTACK -> "Block a three with a stone that also attacks.";
      case FORBIDDEN_POINT -> "Under Renju, make a threat that x may not block.";
      case WHICH_END -> "Block a three where it leaves no follow-up.";
      case STOP_A_FORK -> "See a fork coming, and spoil it.";
      case STOP_A_CHAIN -> "Break a run of threats before it starts.";
    };
  }
}
