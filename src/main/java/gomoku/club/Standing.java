package gomoku.club;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * One line of an event's table. A bye adds to neither sum, so that it outranks no win.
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
    double[] points = cards.stream().mapToDouble(Scorecard::points).toArray();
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
    for (Pairing pairing : card.pairings()) {
      if (pairing.score() != null && !pairing.isBye()) {
        buchholz += event.plan().format() == EventFormat.SWISS ? points[card.opponent(pairing)] : 0;
        sonnebornBerger += card.points(pairing) * points[card.opponent(pairing)];
      }
    }
    Entrant entrant = event.entrants().get(card.player());
    return new Standing(0, entrant, card.points(), buchholz, sonnebornBerger, card.wins());
  }

  private Standing at(int rank) {
    return new Standing(rank, entrant, points, buchholz, sonnebornBerger, wins);
  }
}
