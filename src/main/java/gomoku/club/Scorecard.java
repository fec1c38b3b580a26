package gomoku.club;

import gomoku.rules.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One entrant's pairings so far.
 *
 * @param player an index into {@link Event#entrants}
 */
public record Scorecard(int player, List<Pairing> pairings) {
  /** One for each entrant, in their order. */
  static List<Scorecard> all(Event event) {
    List<Scorecard> cards =
        IntStream.range(0, event.entrants().size())
            .mapToObj(player -> new Scorecard(player, new ArrayList<>()))
            .toList();
    for (Pairing pairing : event.pairings()) {
      cards.get(pairing.opener()).pairings.add(pairing);
      if (!pairing.isBye()) {
        cards.get(pairing.responder()).pairings.add(pairing);
      }
    }
    return cards;
  }

  public double points() {
    return pairings.stream().mapToDouble(this::points).sum();
  }

  /** Games won at the board. */
  public int wins() {
    return (int)
        pairings.stream()
            .filter(each -> each.score() != null && each.score().wasPlayed() && points(each) == 1)
            .count();
  }

  double points(Pairing pairing) {
    return pairing.points(role(pairing));
  }

  /** For a bye, the player themselves. */
  int opponent(Pairing pairing) {
    return pairing.isBye() ? player : pairing.player(role(pairing).other());
  }

  /** For each pairing but a bye: 1 if they opened it, and otherwise -1. */
  IntStream openings() {
    return pairings.stream()
        .filter(each -> !each.isBye())
        .mapToInt(each -> each.opener() == player ? 1 : -1);
  }

  private Role role(Pairing pairing) {
    return pairing.role(player).orElseThrow();
  }
}
