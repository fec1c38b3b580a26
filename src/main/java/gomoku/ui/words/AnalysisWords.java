package gomoku.ui.words;

import gomoku.book.Fifths;
import gomoku.coach.Phrases;
import gomoku.engine.Analysis;
import gomoku.engine.Line;
import java.util.Locale;
import java.util.stream.Collectors;

/** What the engine has found, for the study board. */
public final class AnalysisWords {
  private static final int LONGEST_LINE = 12;

  private AnalysisWords() {}

  /** The chance of the side to move, or a proved result in that many moves of the winner's. */
  public static String worth(Line line) {
    Integer plies = line.winIn();
    return plies == null
        ? Math.round(100 * line.chance()) + "%"
        : (plies > 0 ? "wins in " : "loses in ") + (Math.abs(plies) + 1) / 2;
  }

  /** Such as {@code I8 54% J9 H11}. */
  public static String row(Line line) {
    String rest =
        line.moves().stream()
            .skip(1)
            .limit(LONGEST_LINE)
            .map(Phrases::point)
            .collect(Collectors.joining(" "));
    return "%-3s %4s  %s".formatted(Phrases.point(line.move()), worth(line), rest).strip();
  }

  public static String effort(Analysis analysis) {
    long nodes = analysis.nodes();
    return "depth "
        + analysis.depth()
        + ", "
        + (nodes < 1_000_000
            ? (nodes + 999) / 1000 + "k"
            : String.format(Locale.ROOT, "%.1fM", nodes / 1e6))
        + " nodes";
  }

  /** Which of the fifths on offer o would keep, and so whether to swap. */
  public static String swap(Analysis offers) {
    Line kept = Fifths.kept(offers);
    return "Of %s, o keeps %s (x: %s), so take %s."
        .formatted(
            offers.lines().size(),
            Phrases.point(kept.move()),
            worth(kept),
            Fifths.betterSide(offers));
  }
}
