package gomoku.lobby;

import static gomoku.lobby.TestLobby.ANN;
import static gomoku.lobby.TestLobby.BOB;
import static gomoku.lobby.TestLobby.CAT;
import static gomoku.lobby.TestLobby.DAN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import gomoku.club.ArbiterAct;
import gomoku.club.Entrant;
import gomoku.club.Event;
import gomoku.club.GameScore;
import gomoku.club.MemberRating;
import gomoku.club.Pairing;
import gomoku.club.RatingList;
import gomoku.club.Standing;
import gomoku.match.Member;
import gomoku.match.Terms;
import gomoku.rules.Rule;
import gomoku.store.StoreException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArbiterTest {
  private static final RatingList LIST = RatingList.live(Rule.FREESTYLE);
  private static final Member ADMIN = TestLobby.member(99);

  @TempDir private Path home;
  private TestLobby server;

  @BeforeEach
  void start() {
    server = new TestLobby(home);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void afterAnyCorrectionsAllIsAsTheRightResultsWouldHaveLeftIt(int seed, @TempDir Path other)
      throws Exception {
    Random random = new Random(seed);
    Arbiter.Outcome[] right =
        Stream.generate(() -> outcome(random, 4)).limit(6).toArray(Arbiter.Outcome[]::new);
    TestLobby reference = new TestLobby(other);
    playCup(reference, index -> right[index], round -> {});

    playCup(
        server,
        index -> outcome(random, 3),
        round -> correct(random.nextInt(2 * round), outcome(random, 4)));
    for (int each = 0; each < 10; each++) {
      correct(random.nextInt(6), outcome(random, 4));
    }
    IntStream.range(0, 6)
        .boxed()
        .sorted(Comparator.comparing(index -> index * seed % 7))
        .forEach(index -> correct(index, right[index]));

    TestLobby restarted = new TestLobby(home);
    restarted.skip(Duration.ofDays(30));
    for (TestLobby each : List.of(server, restarted)) {
      assertThat(each.club.ratings().list(LIST))
          .isEqualTo(reference.club.ratings().list(LIST))
          .isNotEmpty();
      assertThat(table(each)).isEqualTo(table(reference));
    }
  }

  @Test
  void anOrganisersResultMovesTheStandingsAloneUntilAnAdminConfirmsIt() throws Exception {
    server.start(server.gather("", ANN, BOB));
    server.boardOf(ANN).wonBy(BOB);
    List<MemberRating> ratings = server.club.ratings().list(LIST);

    assertThat(set(server.lobby.enter(BOB), BOB, Arbiter.Outcome.DRAW))
        .contains(LobbyRefusal.NOT_THE_ORGANISER);
    assertThat(set(server.lobby.enter(ANN), ANN, Arbiter.Outcome.WIN)).isEmpty();
    assertThat(Standing.of(server.event(1)).get(0).entrant().member()).isEqualTo(ANN);
    assertThat(server.club.ratings().list(LIST)).isEqualTo(ratings);

    assertThat(set(admin(), BOB, Arbiter.Outcome.LOSS)).isEmpty();
    assertThat(server.club.ratings().list(LIST).get(0).member()).isEqualTo(ANN);
    assertThat(set(server.lobby.enter(ANN), ANN, Arbiter.Outcome.VOID))
        .contains(LobbyRefusal.RULED_BY_AN_ADMIN);
    assertThat(new TestLobby(home).event(1).rulings())
        .isEqualTo(server.event(1).rulings())
        .extracting(ArbiterAct::by, ArbiterAct::byAdmin)
        .containsExactly(tuple(ANN, false), tuple(ADMIN, true));
  }

  @Test
  void aRulingStopsAGameInPlayWhichOnlyAnAdminsRates() throws Exception {
    server.start(server.gather("", ANN, BOB, CAT, DAN));
    TestLobby.Pair own = server.boardOf(ANN);
    TestLobby.Pair others = server.boardOf(BOB);
    own.play("h8 i9");
    others.play("h8 i9");

    assertThat(set(server.lobby.enter(ANN), ANN, Arbiter.Outcome.VOID))
        .contains(LobbyRefusal.OWN_GAME);
    assertThat(set(server.lobby.enter(ANN), BOB, Arbiter.Outcome.WIN)).isEmpty();
    assertThat(set(admin(), ANN, Arbiter.Outcome.DRAW)).isEmpty();
    server.pass(500);

    assertThat(List.of(own, others)).allMatch(pair -> pair.match().state().isOver());
    assertThat(server.club.ratings().list(LIST))
        .extracting(MemberRating::member, MemberRating::draws)
        .containsExactly(tuple(ANN, 1), tuple(CAT, 1));
    assertThat(Standing.of(server.event(1)))
        .extracting(Standing::points)
        .containsExactly(1.0, 0.5, 0.5, 0.0);
  }

  @Test
  void aHoldAByeAndAWithdrawalShapeTheNextRoundThroughARestart() throws Exception {
    Member eve = TestLobby.member(5);
    server.start(server.gather("break 0", ANN, BOB, CAT, DAN, eve, TestLobby.member(6)));
    for (ArbiterAct.Kind kind :
        List.of(ArbiterAct.Kind.HOLD, ArbiterAct.Kind.HALF_BYE, ArbiterAct.Kind.WITHDRAW)) {
      Member player =
          kind == ArbiterAct.Kind.HOLD ? null : kind == ArbiterAct.Kind.HALF_BYE ? BOB : eve;
      assertThat(arbiter().act(server.lobby.enter(CAT), 1, kind, player))
          .contains(LobbyRefusal.NOT_THE_ORGANISER);
      assertThat(arbiter().act(server.lobby.enter(ANN), 1, kind, player)).isEmpty();
    }
    Stream.of(ANN, BOB, CAT).forEach(member -> server.boardOf(member).drawn());

    server = new TestLobby(home);
    server.lobby.enter(ANN);
    server.pass(600_000);
    assertThat(server.event(1).round()).isOne();
    assertThat(server.lobby.events().enter(eve, server.event(1))).contains(LobbyRefusal.WITHDRAWN);

    server.start(1);
    assertThat(server.event(1).pairings())
        .hasSize(6)
        .contains(new Pairing(2, 1, -1, GameScore.HALF_BYE));
    assertThat(server.lobby.unfinished(eve)).isEmpty();
    assertThat(server.event(1).hasStatus(BOB, Entrant.Status.PLAYING)).isTrue();
  }

  @Test
  void onlyAnOpenEventIsEnteredWithNoCode() throws Exception {
    Event closed = server.event(server.gather("", ANN));
    Event open = server.event(server.gather("open", BOB));

    assertThat(server.lobby.events().enterWithNoCode(CAT, closed))
        .contains(LobbyRefusal.NEEDS_A_CODE);
    assertThat(server.lobby.events().enterWithNoCode(CAT, open)).isEmpty();
    assertThat(new TestLobby(home).event(2).plan().open()).isTrue();
  }

  /** A round robin of four over some weeks, with a game from outside it after each round. */
  private static void playCup(
      TestLobby club, IntFunction<Arbiter.Outcome> outcomes, IntConsumer afterRound)
      throws Exception {
    club.gather("round-robin break 3600", ANN, BOB, CAT, DAN);
    for (int round = 1; round <= 3; round++) {
      club.start(1);
      for (int index : club.event(1).unfinished()) {
        TestLobby.Pair pair =
            club.boardOf(club.event(1).member(club.event(1).pairings().get(index).opener()));
        switch (outcomes.apply(index)) {
          case WIN -> pair.wonBy(pair.opener());
          case LOSS -> pair.wonBy(pair.responder());
          case DRAW -> pair.drawn();
          case VOID -> pair.match().callOff();
        }
      }
      afterRound.accept(round);
      for (Member member : List.of(ANN, BOB, CAT, DAN)) {
        club.lobby.events().leave(member, club.event(1));
      }
      club.pair(Terms.CHALLENGE, BOB, ADMIN).wonBy(ADMIN);
      for (Member member : List.of(ANN, BOB, CAT, DAN)) {
        club.lobby.events().enter(member, club.event(1));
      }
      club.skip(Duration.ofDays(10));
    }
  }

  private void correct(int index, Arbiter.Outcome outcome) {
    Pairing pairing = server.event(1).pairings().get(index);
    try {
      arbiter()
          .setResult(
              admin(), 1, pairing.round(), server.event(1).member(pairing.opener()), outcome);
    } catch (StoreException e) {
      throw new AssertionError(e);
    }
  }

  private Optional<LobbyRefusal> set(LobbyConnection by, Member player, Arbiter.Outcome outcome)
      throws StoreException {
    return arbiter().setResult(by, 1, 1, player, outcome).refusal();
  }

  private static List<Standing> table(TestLobby club) {
    return Standing.of(club.event(1));
  }

  private static Arbiter.Outcome outcome(Random random, int among) {
    return Arbiter.Outcome.values()[random.nextInt(among)];
  }

  private LobbyConnection admin() {
    return server.lobby.enter(ADMIN, true);
  }

  private Arbiter arbiter() {
    return server.lobby.events().arbiter();
  }
}
