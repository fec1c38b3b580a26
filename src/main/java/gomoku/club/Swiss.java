package gomoku.club;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.alg.matching.SparseEdmondsMaximumCardinalityMatching;
import org.jgrapht.alg.matching.blossom.v5.KolmogorovWeightedPerfectMatching;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.MaskSubgraph;
import org.jgrapht.graph.SimpleWeightedGraph;

/**
 * Pairs a Swiss round as the cheapest perfect matching, within FIDE's basic rules (C.04.1). Nobody
 * plays anyone twice. Nobody opens, or responds, three times running or three times more than not.
 * The bye goes to the lowest score that it can, but never to one who has had a point for nothing.
 */
final class Swiss {
  private static final int MAX_IMBALANCE = 2;

  // Each cost outweighs the next: like scores first, then turns to open, then the seeding.
  private static final int HALF_POINT_APART = 10_000;
  private static final int SAME_TURN_DUE = 500;

  /**
   * @param met whom they have played
   * @param turn the lower it is, the more it is their turn to open
   * @param bound 1 if they have to open, -1 if they have to respond, and otherwise 0
   */
  private record Seed(
      int player,
      int halfPoints,
      int rating,
      Set<Integer> met,
      int turn,
      int bound,
      boolean mayHaveBye) {
    static Seed of(Scorecard card, Event event) {
      int balance = 0;
      int running = 0;
      for (Pairing game : card.games()) {
        int side = game.opener() == card.player() ? 1 : -1;
        balance += side;
        running = running * side > 0 ? running + side : side;
      }
      int excess = Math.abs(balance) >= MAX_IMBALANCE ? balance : running / MAX_IMBALANCE;
      return new Seed(
          card.player(),
          (int) (2 * card.points()),
          event.entrants().get(card.player()).rating(),
          card.games().stream().map(card::opponent).collect(Collectors.toSet()),
          3 * balance + Integer.signum(running),
          -Integer.signum(excess),
          !card.hasHadAFreePoint());
    }

    boolean mayMeet(Seed other) {
      return !met.contains(other.player) && bound * other.bound <= 0;
    }
  }

  private Swiss() {}

  /** One more than it takes to leave a single player with every game won. */
  static int usualRounds(int players) {
    return 1 + Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(1, players - 1));
  }

  /** The next round, with the leaders first; empty if the rules allow none. */
  static List<Pairing> pair(Event event) {
    List<Seed> ranked = ranked(event, Swiss::isDue);
    if (ranked.size() < 2) {
      return List.of();
    }
    Graph<Integer, DefaultWeightedEdge> allowed = allowedPairs(ranked);
    keepLowestByes(ranked, allowed);
    List<DefaultWeightedEdge> best = cheapest(allowed);
    // In a small field the best round may leave none to follow it. One pair is then kept apart.
    return Stream.concat(
            Stream.of(best), best.stream().map(apart -> cheapestWithout(apart, allowed)))
        .map(pairs -> round(event, ranked, allowed, pairs))
        .filter(round -> !round.isEmpty() && leavesAnother(event, round))
        .findFirst()
        .orElseGet(() -> round(event, ranked, allowed, best));
  }

  static boolean canPair(Event event) {
    List<Seed> ranked = ranked(event, Swiss::isDue);
    return ranked.size() >= 2 && canPairAll(allowedPairs(ranked));
  }

  private static boolean isDue(Entrant entrant) {
    return entrant.status() == Entrant.Status.PLAYING;
  }

  /** Leaves the bye open only to the lowest score with which everyone else can be paired. */
  private static void keepLowestByes(
      List<Seed> ranked, Graph<Integer, DefaultWeightedEdge> allowed) {
    int bye = ranked.size();
    for (int most : ranked.stream().map(Seed::halfPoints).distinct().sorted().toList()) {
      Predicate<DefaultWeightedEdge> tooHigh =
          pair ->
              allowed.getEdgeTarget(pair) == bye
                  && ranked.get(allowed.getEdgeSource(pair)).halfPoints() > most;
      if (bye % 2 == 1 && canPairAll(new MaskSubgraph<>(allowed, rank -> false, tooHigh))) {
        allowed.removeAllEdges(allowed.edgesOf(bye).stream().filter(tooHigh).toList());
        return;
      }
    }
  }

  private static List<Seed> ranked(Event event, Predicate<Entrant> wanted) {
    return Scorecard.all(event).stream()
        .filter(card -> wanted.test(event.entrants().get(card.player())))
        .map(card -> Seed.of(card, event))
        .sorted(Comparator.comparing(Seed::halfPoints).thenComparing(Seed::rating).reversed())
        .toList();
  }

  private static boolean leavesAnother(Event event, List<Pairing> round) {
    return event.round() + 1 >= event.rounds()
        || canPairAll(allowedPairs(ranked(event.withRound(round), Entrant::active)));
  }

  private static boolean canPairAll(Graph<Integer, DefaultWeightedEdge> allowed) {
    return new SparseEdmondsMaximumCardinalityMatching<>(allowed).getMatching().isPerfect();
  }

  /** In the order of the higher rank of each pair; empty if somebody would be left over. */
  private static List<DefaultWeightedEdge> cheapest(Graph<Integer, DefaultWeightedEdge> allowed) {
    return !canPairAll(allowed)
        ? List.of()
        : new KolmogorovWeightedPerfectMatching<>(allowed)
            .getMatching().getEdges().stream()
                .sorted(Comparator.comparing(allowed::getEdgeSource))
                .toList();
  }

  private static List<DefaultWeightedEdge> cheapestWithout(
      DefaultWeightedEdge pair, Graph<Integer, DefaultWeightedEdge> allowed) {
    return cheapest(new MaskSubgraph<>(allowed, rank -> false, pair::equals));
  }

  private static List<Pairing> round(
      Event event,
      List<Seed> ranked,
      Graph<Integer, DefaultWeightedEdge> allowed,
      List<DefaultWeightedEdge> pairs) {
    int round = event.round() + 1;
    List<Pairing> pairings = new ArrayList<>();
    List<Pairing> byes = new ArrayList<>();
    for (DefaultWeightedEdge pair : pairs) {
      Seed higher = ranked.get(allowed.getEdgeSource(pair));
      int lower = allowed.getEdgeTarget(pair);
      if (lower == ranked.size()) {
        byes.add(Pairing.bye(round, higher.player()));
      } else {
        pairings.add(seat(round, higher, ranked.get(lower), pairings.size()));
      }
    }
    pairings.addAll(byes);
    return pairings;
  }

  /** Each edge goes from the higher rank to the lower. The rank after the last is the bye. */
  private static Graph<Integer, DefaultWeightedEdge> allowedPairs(List<Seed> ranked) {
    Graph<Integer, DefaultWeightedEdge> graph =
        new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
    int count = ranked.size();
    IntStream.range(0, count + count % 2).forEach(graph::addVertex);
    for (int higher = 0; higher < count; higher++) {
      Seed seed = ranked.get(higher);
      int level = (int) ranked.stream().filter(it -> it.halfPoints() == seed.halfPoints()).count();
      for (int lower = higher + 1; lower < count; lower++) {
        if (seed.mayMeet(ranked.get(lower))) {
          Graphs.addEdge(
              graph, higher, lower, cost(seed, ranked.get(lower), lower - higher, level));
        }
      }
      if (count % 2 == 1 && seed.mayHaveBye()) {
        Graphs.addEdge(graph, higher, count, costOfBye(seed, count - higher));
      }
    }
    return graph;
  }

  /** Among so many who are level on points, the top half should meet the bottom half in order. */
  private static double cost(Seed higher, Seed lower, int ranksApart, int level) {
    int apart = higher.halfPoints() - lower.halfPoints();
    return HALF_POINT_APART * apart * apart
        + (higher.turn() * lower.turn() > 0 ? SAME_TURN_DUE : 0)
        + (apart == 0 ? Math.abs(ranksApart - level / 2) : ranksApart);
  }

  /** Among like scores it goes to the lowest, but not by choice to one who has yet to play. */
  private static double costOfBye(Seed seed, int ranksFromLast) {
    return (seed.met().isEmpty() ? SAME_TURN_DUE : 0) + 2 * ranksFromLast;
  }

  private static Pairing seat(int round, Seed higher, Seed lower, int board) {
    boolean byTurn =
        higher.turn() == lower.turn() ? (round + board) % 2 == 1 : higher.turn() < lower.turn();
    boolean higherOpens = higher.bound() == lower.bound() ? byTurn : higher.bound() > lower.bound();
    return higherOpens
        ? new Pairing(round, higher.player(), lower.player(), null)
        : new Pairing(round, lower.player(), higher.player(), null);
  }
}
