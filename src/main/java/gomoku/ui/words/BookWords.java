package gomoku.ui.words;

import gomoku.book.BookPosition;
import gomoku.book.Worth;
import gomoku.coach.Phrases;
import gomoku.engine.Line;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** What the book has, for the command line and the study board. */
public final class BookWords {
  private BookWords() {}

  public static String none(Game position) {
    return "Your book has nothing on this position of "
        + Words.size(position)
        + " "
        + position.rule()
        + ".";
  }

  /**
   * The position's worth, a sentence for ours and one for another program's; those that are known.
   */
  public static List<String> verdicts(BookPosition position, Stone toMove) {
    List<String> all = new ArrayList<>();
    Worth worth = position.worth();
    Point best = position.best();
    if (worth != null) {
      all.add(
          toMove
              + (worth.winIn() == null ? " has " : " ")
              + worth(worth)
              + (best == null ? "" : " by " + Phrases.point(best))
              + (worth.winIn() == null ? ", depth " + worth.depth() : "")
              + ".");
    }
    if (!position.theirs().isEmpty()) {
      all.add("Imported, unproved: " + position.theirs() + " for " + toMove + ".");
    }
    return all;
  }

  /** Such as {@code I9 A 54% yours}. */
  public static String row(BookPosition.Next next) {
    Worth worth = next.worth();
    return Words.sentences(
            "%-3s".formatted(Phrases.move(next.move())),
            next.label(),
            worth == null ? "" : worth(worth),
            next.theirs().isEmpty() ? "" : "(imported: " + next.theirs() + ")",
            next.isOwn() ? "(yours)" : "")
        .strip();
  }

  /** A game's last moves, and all of them if they are few. */
  public static String line(Game game, int most) {
    List<Move> moves = game.moves();
    String last =
        moves.stream()
            .skip(Math.max(0, moves.size() - most))
            .map(Phrases::move)
            .collect(Collectors.joining(" "));
    return moves.isEmpty() ? "(no moves)" : (moves.size() > most ? "... " : "") + last;
  }

  private static String worth(Worth worth) {
    return AnalysisWords.worth(new Line(List.of(), worth.score(), worth.winIn()));
  }
}
