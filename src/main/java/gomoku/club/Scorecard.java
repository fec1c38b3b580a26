package gomoku.club;

import gomoku.rules.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One entrant's pairings so far.
 *
 * @param player an index into {@link Event#entrants}
 */
public record Scorecard(int player, List<Pairing> pairings) {
  /** One for each entrant, in their order. */
  public static List<Scorecard> all(Event event) {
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

  /** Empty if they were not paired in that round. */
  public Optional<Pairing> inRound(int round) {
    return pairings.stream().filter(each -> each.round() == round).findFirst();
  }

  public double points(Pairing pairing) {
    return pairing.points(role(pairing));
  }

  /** For a bye, the player themselves. */
  public int opponent(Pairing pairing) {
    return pairing.isBye() ? player : pairing.player(role(pairing).other());
  }

  /** Those that were played, or still are. No other counts as a meeting, or as a turn to open. */
  List<Pairing> games() {
    return pairings.stream().filter(Pairing::isAGame).toList();
  }

  boolean hasHadAFreePoint() {
    return pairings.stream().anyMatch(each -> !each.isAGame() && points(each) == 1);
  }

  /**
   * Their points as their opponents' tie-breaks count them, after so many rounds. Each round for
   * which they were not paired, since the last that they came for, is a draw: FIDE C.07, 16.3.
   */
  double adjustedPoints(int rounds) {
    double total = points();
    for (int round = rounds; round > 0; round--) {
      Pairing pairing = inRound(round).orElse(null);
      if (pairing == null) {
        total += 0.5;
      } else if (pairing.isAGame() || points(pairing) == 1) {
        break;
      }
    }
    return total;
  }

  private Role role(Pairing pairing) {
    return pairing.role(player).orElseThrow();
  }
}
