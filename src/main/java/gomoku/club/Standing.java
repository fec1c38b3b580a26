package gomoku.club;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One line of an event's table.
 *
 * @param place shared by those whom no tie-break parts
 * @param buchholz the sum of the opponents' points
 * @param sonnebornBerger the points of the opponents beaten, and half of those drawn with
 */
public record Standing(
    int place, Entrant entrant, double points, double buchholz, double sonnebornBerger, int wins) {

  /** The table, leader first. Buchholz parts nobody in a round robin, so it is left at 0. */
  public static List<Standing> of(Event event) {
    Comparator<Standing> order =
        Comparator.comparingDouble(Standing::points)
            .thenComparingDouble(Standing::buchholz)
            .thenComparingDouble(Standing::sonnebornBerger)
            .thenComparingInt(Standing::wins)
            .reversed();
    List<Scorecard> cards = Scorecard.all(event);
    double[] points =
        cards.stream()
            .mapToDouble(
                card ->
                    allowsForUnplayed(event) ? card.adjustedPoints(event.round()) : card.points())
            .toArray();
    List<Standing> table = new ArrayList<>();
    for (Standing next :
        cards.stream().map(card -> unplaced(card, points, event)).sorted(order).toList()) {
      Standing above = table.isEmpty() ? null : table.get(table.size() - 1);
      table.add(
          next.at(
              above != null && order.compare(above, next) == 0 ? above.place : table.size() + 1));
    }
    return table;
  }

  private static Standing unplaced(Scorecard card, double[] points, Event event) {
    double buchholz = 0;
    double sonnebornBerger = 0;
    for (int round = 1; round <= event.round(); round++) {
      Pairing pairing = card.inRound(round).orElse(null);
      double opposition = opposition(card, pairing, points, event);
      buchholz += event.plan().format() == EventFormat.SWISS ? opposition : 0;
      sonnebornBerger += pairing == null ? 0 : card.points(pairing) * opposition;
    }
    Entrant entrant = event.entrants().get(card.player());
    return new Standing(0, entrant, card.points(), buchholz, sonnebornBerger, card.wins());
  }

  /**
   * The points of a round's opponent. In a Swiss, an unplayed round is against a dummy on the
   * player's own points, up to a cap: FIDE C.07, 16.4.
   */
  private static double opposition(
      Scorecard card, @Nullable Pairing pairing, double[] points, Event event) {
    if (pairing == null || pairing.isBye()) {
      int rounds = event.isOver() ? event.round() : event.rounds();
      return allowsForUnplayed(event) ? Math.min(card.points(), rounds / 2.0) : 0;
    }
    double theirs = pairing.score() == null ? 0 : points[card.opponent(pairing)];
    return pairing.isAGame() || !allowsForUnplayed(event)
        ? theirs
        : Math.min(card.points(), theirs);
  }

  private static boolean allowsForUnplayed(Event event) {
    return event.plan().format() == EventFormat.SWISS && !event.plan().plainTieBreaks();
  }

  private Standing at(int rank) {
    return new Standing(rank, entrant, points, buchholz, sonnebornBerger, wins);
  }
}
