package gomoku.club;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.rules.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** FIDE's basic rules for a Swiss (C.04.1), stated apart from the code that pairs one. */
final class FideRules {
  private static final int MOST_TO_SEARCH = 10;
  private static final int IMPOSSIBLE = 1_000_000;

  private final Map<Integer, String> sides = new HashMap<>();
  private final Map<Integer, Integer> halfPoints = new HashMap<>();
  private final Set<List<Integer>> met = new HashSet<>();
  private final Set<Integer> hadAFreePoint = new HashSet<>();
  private final List<Integer> due = new ArrayList<>();

  FideRules(Event before) {
    for (int player = 0; player < before.entrants().size(); player++) {
      sides.put(player, "");
      halfPoints.put(player, 0);
      if (before.entrants().get(player).status() == Entrant.Status.PLAYING) {
        due.add(player);
      }
    }
    for (Pairing pairing : before.pairings()) {
      for (Role role : pairing.isBye() ? List.of(Role.OPENER) : List.of(Role.values())) {
        int player = pairing.player(role);
        halfPoints.merge(player, (int) (2 * pairing.score().points(role)), Integer::sum);
        if (pairing.score().wasPlayed()) {
          sides.merge(player, role == Role.OPENER ? "x" : "o", String::concat);
          met.add(List.of(player, pairing.player(role.other())));
        } else if (pairing.score().points(role) == 1) {
          hadAFreePoint.add(player);
        }
      }
    }
  }

  /** Judges the round that has just been paired. */
  void check(Event after) {
    List<Pairing> round =
        IntStream.of(after.pairingsOf(after.round())).mapToObj(after.pairings()::get).toList();
    List<Pairing> games = round.stream().filter(it -> !it.isBye()).toList();
    List<Integer> byes =
        round.stream().filter(it -> it.score() == GameScore.BYE).map(Pairing::opener).toList();

    assertThat(games).as("rules 2, 6 and 7").allMatch(it -> maySit(it.opener(), it.responder()));
    assertThat(byes).as("rules 3 and 4").hasSize(due.size() % 2).noneMatch(hadAFreePoint::contains);
    assertThat(games)
        .as("rule 8")
        .allMatch(
            it ->
                wish(it.opener()) > 0
                    || wish(it.responder()) < 0
                    || wish(it.opener()) == wish(it.responder()));
    if (due.size() > MOST_TO_SEARCH) {
      return;
    }
    for (int bye : byes) {
      assertThat(due)
          .as("the bye is for the lowest score that can have it")
          .noneMatch(other -> halfPoints.get(other) < halfPoints.get(bye) && mayHaveBye(other));
    }
    // Before the last round, a closer pairing may be given up so that another round can follow.
    if (after.round() == after.rounds()) {
      int gaps = games.stream().mapToInt(it -> gap(it.opener(), it.responder())).sum();
      assertThat(gaps)
          .as("rule 5")
          .isEqualTo(leastGaps(byes.isEmpty() ? due : without(due, byes.get(0))));
    }
  }

  /** An event may fall short of its declared rounds only if the other rules leave it none. */
  void checkThatNoRoundIsLeft() {
    boolean possible =
        due.size() % 2 == 0 ? leastGaps(due) < IMPOSSIBLE : due.stream().anyMatch(this::mayHaveBye);
    assertThat(due.size() >= 2 && possible).as("rule 1").isFalse();
  }

  private boolean mayHaveBye(int player) {
    return !hadAFreePoint.contains(player) && leastGaps(without(due, player)) < IMPOSSIBLE;
  }

  private int leastGaps(List<Integer> players) {
    int least = players.isEmpty() ? 0 : IMPOSSIBLE;
    for (int index = 1; index < players.size(); index++) {
      int one = players.get(0);
      int other = players.get(index);
      if (maySit(one, other) || maySit(other, one)) {
        least = Math.min(least, gap(one, other) + leastGaps(without(without(players, one), other)));
      }
    }
    return least;
  }

  private int gap(int one, int other) {
    return (int) Math.pow(halfPoints.get(one) - halfPoints.get(other), 2);
  }

  private boolean maySit(int opener, int responder) {
    return !met.contains(List.of(opener, responder))
        && isFair(sides.get(opener) + "x")
        && isFair(sides.get(responder) + "o");
  }

  /** It is 1 for a player whose turn it is to open, and -1 for one who should respond. */
  private int wish(int player) {
    String had = sides.get(player);
    return balance(had) != 0 || had.isEmpty()
        ? -Integer.signum(balance(had))
        : had.endsWith("o") ? 1 : -1;
  }

  private static boolean isFair(String had) {
    return Math.abs(balance(had)) <= 2 && !had.endsWith("xxx") && !had.endsWith("ooo");
  }

  private static int balance(String had) {
    return had.chars().map(side -> side == 'x' ? 1 : -1).sum();
  }

  private static List<Integer> without(List<Integer> players, int player) {
    return players.stream().filter(each -> each != player).toList();
  }
}
