package gomoku.club;

import java.util.ArrayList;
import java.util.List;

/**
 * Pairs everyone with everyone. All but the last stand in a circle. Each round, one of them meets
 * the last, and the rest meet across the circle. With an odd number, that one rests instead.
 */
final class RoundRobin {
  private RoundRobin() {}

  /** It is also the size of the circle, which is always odd. */
  static int rounds(int players) {
    return players % 2 == 0 ? Math.max(1, players - 1) : players;
  }

  /** The next round. A player who is sitting out loses at once, so nobody waits for them. */
  static List<Pairing> pair(Event event) {
    int circle = rounds(event.entrants().size());
    int pivot = event.round();
    List<Pairing> round = new ArrayList<>();
    for (int step = circle < event.entrants().size() ? 0 : 1; step <= circle / 2; step++) {
      int ahead = (pivot + step) % circle;
      int behind = step == 0 ? circle : Math.floorMod(pivot - step, circle);
      // A player's step changes by one each round, so this has them open every other game.
      boolean aheadOpens = (step == 0 ? pivot : step) % 2 == 1;
      round.add(aheadOpens ? pairing(event, ahead, behind) : pairing(event, behind, ahead));
    }
    return round;
  }

  private static Pairing pairing(Event event, int opener, int responder) {
    Pairing pairing = new Pairing(event.round() + 1, opener, responder, null);
    if (event.isActive(opener)) {
      return event.isActive(responder) ? pairing : pairing.scored(GameScore.RESPONDER_ABSENT);
    }
    return pairing.scored(
        event.isActive(responder) ? GameScore.OPENER_ABSENT : GameScore.NOT_PLAYED);
  }
}
