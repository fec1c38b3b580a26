package gomoku.ui.words;

import gomoku.coach.Attempt;
import gomoku.coach.ForcedWin;
import gomoku.coach.Idea;
import gomoku.coach.Names;
import gomoku.coach.Phrases;
import gomoku.coach.Puzzle;
import gomoku.coach.PuzzleTheme;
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
    return attempt.solver()
        + (puzzle.kind() == Puzzle.Kind.WIN
            ? " to play and win in " + Phrases.moves(puzzle.plies()) + "."
            : " to play and stop " + attempt.solver().opponent() + "'s forced win.");
  }

  public static String advice(Puzzle puzzle) {
    if (puzzle.kind() == Puzzle.Kind.WIN) {
      return puzzle.isOwn()
          ? "You missed this win in a game."
          : "Make threats that cannot all be blocked.";
    }
    int count = puzzle.answers().size();
    return count == 1 ? "Only one move holds." : "Only " + count + " moves hold.";
  }

  /** What has just happened. */
  public static String message(Attempt attempt) {
    Attempt.Feedback last = attempt.last();
    MoveWords moves = new MoveWords(names(attempt));
    Stone other = attempt.solver().opponent();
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
    if (last instanceof Attempt.Escaped escaped) {
      Idea reply = escaped.reply();
      return reply == null
          ? "That fills the board: a draw."
          : "Not %s: %s, and no forced win can be found for you."
              .formatted(Phrases.point(escaped.point()), moves.owned(reply));
    }
    if (last instanceof Attempt.Lost lost) {
      return "Not %s: %s wins by %s."
          .formatted(Phrases.point(lost.point()), other, MoveWords.win(lost.win()));
    }
    if (last instanceof Attempt.Found found) {
      return attempt.game().isOver()
          ? "Five in a row. Solved!"
          : moves.sentence(found.idea()) + " Solved!";
    }
    return solution((Attempt.Solution) last, moves);
  }

  private static String solution(Attempt.Solution solution, MoveWords moves) {
    ForcedWin win = solution.win();
    if (solution.defences().isEmpty()) {
      return "Solution: " + MoveWords.win(win) + ". In turn: " + MoveWords.inTurn(win.line()) + ".";
    }
    List<Point> others = solution.defences().stream().skip(1).map(Idea::point).toList();
    return Words.sentences(
        "Solution: " + win.side() + " threatens " + MoveWords.win(win) + ".",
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
