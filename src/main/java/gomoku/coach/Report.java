package gomoku.coach;

import gomoku.coach.Review.Note;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Lays a review out as plain text, with the turning point last, where the eye ends up. */
final class Report {
  private static final int WIDTH = 79;
  private static final String ROW = "%3d %s %-4s %-7s  ";

  private Report() {}

  static List<String> lines(Review review) {
    if (review.notes().isEmpty()) {
      return List.of("There are no moves to review.");
    }
    List<String> lines = new ArrayList<>();
    for (Note note : review.notes()) {
      String name = Phrases.move(note.move());
      String lead = ROW.formatted(note.number(), note.move().side(), name, note.verdict());
      String advice = note.verdict().isFault() ? " " + review.advice(note) : "";
      wrap(lines, lead, note.reason() + advice);
    }
    lines.add("");
    lines.add("Who was ahead:");
    Graph graph = new Graph(review.chances(), WIDTH - 20);
    graph.rows().forEach(row -> lines.add(("  " + row).stripTrailing()));
    review
        .turningPoint()
        .ifPresent(note -> lines.add(" ".repeat(2 + graph.columnOf(note.number())) + "^"));
    lines.add("");
    String advice = review.turningPoint().map(review::advice).orElse("");
    wrap(lines, advice.isEmpty() ? "" : "Turning point. ", review.summary() + " " + advice);
    if (!review.forcedWin().isEmpty()) {
      String moves =
          review.forcedWin().stream().map(Phrases::point).collect(Collectors.joining(" "));
      wrap(lines, "The forced win: ", moves);
    }
    return lines;
  }

  private static void wrap(List<String> lines, String lead, String text) {
    StringBuilder line = new StringBuilder(lead);
    for (String word : text.strip().split(" ", -1)) {
      if (line.length() > lead.length() && line.length() + word.length() > WIDTH) {
        lines.add(line.toString().stripTrailing());
        line = new StringBuilder(" ".repeat(lead.length()));
      }
      line.append(word).append(' ');
    }
    lines.add(line.toString().stripTrailing());
  }
}
