package gomoku.club;

import static gomoku.lobby.TestLobby.ANN;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.lobby.TestLobby;
import gomoku.match.Member;
import gomoku.match.Terms;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PairingsTest {
  private static final List<GameScore> PLAYED =
      List.of(GameScore.OPENER_WON, GameScore.OPENER_WON, GameScore.RESPONDER_WON, GameScore.DRAWN);

  @Property(tries = 1000, seed = "1")
  void aSwissKeepsItsRulesWhoeverComesAndGoes(
      @ForAll long seed,
      @ForAll @IntRange(min = 2, max = 18) int players,
      @ForAll @IntRange(max = 9) int rounds) {
    Random random = new Random(seed);
    Event before = begun(EventFormat.SWISS, players, rounds, random);
    int declared = before.rounds();
    for (Event event = before.advanced(); !event.isOver(); event = before.advanced()) {
      assertThat(event.rounds()).isEqualTo(declared);
      assertThat(inRound(event, event.round())).containsExactlyInAnyOrderElementsOf(active(event));
      new FideRules(before).check(event);
      for (int index : event.unfinished()) {
        GameScore absence =
            GameScore.values()[GameScore.OPENER_ABSENT.ordinal() + random.nextInt(3)];
        event = event.scored(index, random.nextInt(8) == 0 ? absence : played(random));
      }
      Member resting = TestLobby.member(random.nextInt(4 * players));
      if (event.isPlaying(resting) && event.canSpare(resting)) {
        event =
            event.ruled(
                new ArbiterAct(Instant.EPOCH, ANN, false, ArbiterAct.Kind.HALF_BYE, resting, null));
      }
      event = event.left(TestLobby.member(random.nextInt(3 * players)));
      before = event.entered(TestLobby.member(random.nextInt(2 * players)), 1500);
    }
    if (before.round() < declared) {
      new FideRules(before).checkThatNoRoundIsLeft();
    }
  }

  @Property(tries = 400, seed = "2")
  void aSwissThatNobodyLeavesHasAllItsUsualRounds(
      @ForAll long seed, @ForAll @IntRange(min = 2, max = 12) int players) {
    Random random = new Random(seed);
    Event event = playedOut(begun(EventFormat.SWISS, players, 0, random), random);
    assertThat(event.round()).isEqualTo(event.rounds());
  }

  @ParameterizedTest
  @CsvSource({"64, 20", "255, 3"})
  void aLargeSwissIsPairedToTheEnd(int players, int rounds) {
    Random random = new Random(players);
    Event event = playedOut(begun(EventFormat.SWISS, players, rounds, random), random);
    assertThat(event.round()).isEqualTo(rounds);
  }

  @Test
  void aSwissSetsTheTopHalfAgainstTheBottomAndThenLikeScoresAgainstEachOther() {
    Event event = gathering(EventFormat.SWISS, 0);
    for (int player = 0; player < 9; player++) {
      event = event.entered(TestLobby.member(player), 2000 - 50 * player);
    }
    event = event.begun().advanced();
    assertThat(event.pairings())
        .extracting(PairingsTest::players)
        .containsExactly(Set.of(0, 4), Set.of(1, 5), Set.of(2, 6), Set.of(3, 7), Set.of(8));
    for (int index : event.unfinished()) {
      boolean betterOpens = event.pairings().get(index).opener() < 4;
      event = event.scored(index, betterOpens ? GameScore.OPENER_WON : GameScore.RESPONDER_WON);
    }
    // Five have a point, so just one of them has to meet someone who has none.
    Set<Integer> leaders = Set.of(0, 1, 2, 3, 8);
    assertThat(event.advanced().pairings().subList(5, 10))
        .filteredOn(it -> !it.isBye())
        .filteredOn(it -> leaders.contains(it.opener()) != leaders.contains(it.responder()))
        .hasSize(1);
  }

  @Property(seed = "3")
  void inARoundRobinAllMeetOnceAndOpenAsOftenAsNot(
      @ForAll @IntRange(min = 2, max = 24) int players) {
    Random random = new Random(players);
    Event event = playedOut(begun(EventFormat.ROUND_ROBIN, players, 0, random), random);
    assertThat(event.round()).isEqualTo(players - 1 + players % 2);
    assertThat(event.pairings())
        .extracting(PairingsTest::players)
        .hasSize(players * (players - 1) / 2)
        .doesNotHaveDuplicates()
        .allMatch(pair -> pair.size() == 2);
    for (int round = 1; round <= event.round(); round++) {
      assertThat(inRound(event, round)).hasSize(players - players % 2).doesNotHaveDuplicates();
    }
    assertThat(balances(event).values()).allMatch(balance -> Math.abs(balance) <= 1);
  }

  @Test
  void tiesAreBrokenByBuchholzThenSonnebornBergerThenWins() {
    Event event =
        withPairings(
            EventFormat.SWISS,
            5,
            new Pairing(1, 0, 1, GameScore.OPENER_WON),
            new Pairing(1, 2, 3, GameScore.DRAWN),
            Pairing.bye(1, 4),
            new Pairing(2, 4, 0, GameScore.RESPONDER_WON),
            new Pairing(2, 1, 2, GameScore.OPENER_WON),
            Pairing.bye(2, 3));
    assertThat(table(event))
        .containsExactly(
            "1 p0 2.0 2.0 2.0 2",
            "2 p3 1.5 2.0 1.75 0",
            "3 p4 1.0 3.0 1.0 0",
            "4 p1 1.0 2.5 0.5 1",
            "5 p2 0.5 2.5 0.75 0");
  }

  @Test
  void unplayedRoundsCountAsFideSays() {
    Event event =
        withPairings(
            EventFormat.SWISS,
            4,
            new Pairing(1, 0, 1, GameScore.OPENER_WON),
            new Pairing(1, 2, 3, GameScore.OPENER_WON),
            new Pairing(2, 0, 3, GameScore.RESPONDER_ABSENT),
            Pairing.halfBye(2, 2),
            new Pairing(3, 2, 0, GameScore.RESPONDER_WON));

    // For their opponents, p1 has two draws since leaving and p3 has one: 1 and 0.5.
    // p0's forfeit is against a dummy that is capped at p3's 0.5; p2's bye, at half the rounds.
    assertThat(table(event))
        .containsExactly(
            "1 p0 3.0 3.0 3.0 2",
            "2 p2 1.5 5.0 1.25 1",
            "3 p1 0.0 3.0 0.0 0",
            "4 p3 0.0 1.5 0.0 0");
  }

  @Test
  void aRoundRobinHasNoBuchholzAndAForfeitIsNoWin() {
    Event event =
        withPairings(
            EventFormat.ROUND_ROBIN,
            4,
            new Pairing(1, 0, 3, GameScore.RESPONDER_ABSENT),
            new Pairing(1, 1, 2, GameScore.OPENER_WON));
    assertThat(table(event))
        .containsExactly(
            "1 p1 1.0 0.0 0.0 1", "2 p0 1.0 0.0 0.0 0", "3 p2 0.0 0.0 0.0 0", "3 p3 0.0 0.0 0.0 0");
    Event later =
        event.withRound(
            List.of(
                new Pairing(2, 3, 2, GameScore.OPENER_WON), new Pairing(2, 0, 1, GameScore.DRAWN)));
    assertThat(table(later)).startsWith("1 p0 1.5 0.0 1.75 0", "2 p1 1.5 0.0 0.75 1");
  }

  private static Map<Integer, Integer> balances(Event event) {
    Map<Integer, Integer> balances = new HashMap<>();
    for (Pairing pairing : event.pairings()) {
      if (!pairing.isBye()) {
        balances.merge(pairing.opener(), 1, Integer::sum);
        balances.merge(pairing.responder(), -1, Integer::sum);
      }
    }
    return balances;
  }

  private static Set<Integer> players(Pairing pairing) {
    return pairing.isBye()
        ? Set.of(pairing.opener())
        : Set.of(pairing.opener(), pairing.responder());
  }

  private static List<Integer> inRound(Event event, int round) {
    return event.pairings().stream()
        .filter(pairing -> pairing.round() == round)
        .flatMap(pairing -> players(pairing).stream())
        .toList();
  }

  private static List<Integer> active(Event event) {
    return IntStream.range(0, event.entrants().size()).filter(event::isActive).boxed().toList();
  }

  private static List<String> table(Event event) {
    return Standing.of(event).stream()
        .map(
            it ->
                "%d %s %s %s %s %d"
                    .formatted(
                        it.place(),
                        it.entrant().member().name().split("#", 2)[0],
                        it.points(),
                        it.buchholz(),
                        it.sonnebornBerger(),
                        it.wins()))
        .toList();
  }

  private static Event playedOut(Event begun, Random random) {
    Event event = begun.advanced();
    for (Event before = begun; !event.isOver(); event = before.advanced()) {
      if (event.plan().format() == EventFormat.SWISS) {
        new FideRules(before).check(event);
      }
      for (int index : event.unfinished()) {
        event = event.scored(index, played(random));
      }
      before = event;
    }
    return event;
  }

  private static GameScore played(Random random) {
    return PLAYED.get(random.nextInt(PLAYED.size()));
  }

  private static Event withPairings(EventFormat format, int players, Pairing... pairings) {
    return begun(format, players, 0, new Random(1)).withRound(List.of(pairings));
  }

  private static Event begun(EventFormat format, int players, int rounds, Random random) {
    Event event = gathering(format, rounds);
    for (int player = 0; player < players; player++) {
      event = event.entered(TestLobby.member(player), 1000 + 100 * random.nextInt(10));
    }
    return event.begun();
  }

  private static Event gathering(EventFormat format, int rounds) {
    EventPlan plan = EventPlan.on(TestLobby.rated(Terms.CHALLENGE)).with(format).withRounds(rounds);
    return Event.gathering(1, "CODE", ANN, plan);
  }
}
