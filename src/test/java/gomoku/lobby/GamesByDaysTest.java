package gomoku.lobby;

import static gomoku.lobby.TestLobby.ANN;
import static gomoku.lobby.TestLobby.BOB;
import static gomoku.lobby.TestLobby.CAT;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.club.ArbiterAct;
import gomoku.club.ClubTerms;
import gomoku.club.DayGame;
import gomoku.club.GameScore;
import gomoku.club.MemberRating;
import gomoku.club.RatingList;
import gomoku.club.Sanction;
import gomoku.club.Standing;
import gomoku.match.Match;
import gomoku.match.MatchState;
import gomoku.match.Member;
import gomoku.match.Participant;
import gomoku.match.States;
import gomoku.match.Terms;
import gomoku.match.TimeControl;
import gomoku.rules.Rule;
import gomoku.store.StoreException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GamesByDaysTest {
  private static final ClubTerms THREE_DAYS =
      TestLobby.rated(Terms.CHALLENGE.withClock(TimeControl.ofDays(3)));
  private static final RatingList BY_DAYS = RatingList.of(THREE_DAYS.game());
  private static final long HOUR = 3_600_000;

  @TempDir private Path home;
  private TestLobby server;

  @BeforeEach
  void start() {
    server = new TestLobby(home);
  }

  /** A server that is dropped with no word has written no more than one that is killed. */
  @Test
  void aLeagueRunsForWeeksThroughStopsAndKillsAndLosesNoMoveOrDeadline() throws Exception {
    Member[] players = IntStream.range(0, 6).mapToObj(TestLobby::member).toArray(Member[]::new);
    server.start(server.gather("round-robin 3d", players));
    List<String> points = List.of("a1", "a2", "b1", "b2", "c1", "c2", "d1", "d2", "e1");
    Map<String, Integer> moves = new HashMap<>();
    Map<String, Long> left = new HashMap<>();
    server.club.dayGames().all().forEach(game -> left.put(game.code(), 72 * HOUR));
    assertThat(left).hasSize(15);
    Random random = new Random(1);
    Member vanishes = players[5];
    int hours = 0;

    for (; !server.event(1).isOver(); hours += 20) {
      assertThat(hours).isLessThan(2000);
      server.skip(Duration.ofHours(20));
      left.replaceAll((code, millis) -> millis - 20 * HOUR);
      if (random.nextBoolean()) {
        server.lobby.suspend();
      }
      server = new TestLobby(home);
      server.pass(1000);
      left.forEach(
          (code, millis) ->
              assertThat(
                      server.club.dayGames().get(code).filter(game -> !game.isOver()).isPresent())
                  .isEqualTo(millis > 0));
      left.values().removeIf(millis -> millis <= 0);
      for (String code : new TreeSet<>(left.keySet())) {
        DayGame game = server.club.dayGames().get(code).orElseThrow();
        assertThat(server.club.dayGames().millisLeft(game))
            .isBetween(left.get(code) - 20_000, left.get(code) + 1000);
        Member mover = game.awaits(game.opener()) ? game.opener() : game.responder();
        if (mover.is(vanishes) ? hours < 200 : left.get(code) < 40 * HOUR) {
          int count = moves.merge(code, 1, Integer::sum);
          assertThat(move(mover, code, points.get(count - 1)).game().moveCount()).isEqualTo(count);
          left.put(code, count == points.size() ? 0 : 72 * HOUR);
        }
      }
    }

    assertThat(hours).isGreaterThan(14 * 24);
    assertThat(server.event(1).pairings())
        .hasSize(15)
        .allMatch(
            it ->
                it.score() == (it.opener() == 5 ? GameScore.RESPONDER_WON : GameScore.OPENER_WON));
    assertThat(server.club.ratings().list(BY_DAYS)).hasSize(6).allMatch(it -> it.games() == 5);
    assertThat(server.club.ratings().list(RatingList.live(Rule.FREESTYLE))).isEmpty();
    assertThat(home.resolve("games")).isEmptyDirectory();
  }

  @Test
  void aChallengeByNameWaitsThroughARestartForThatPersonAlone() {
    assertThat(server.lobby.enter(ANN).challenge(BOB, TestLobby.rated(Terms.CHALLENGE)))
        .contains(LobbyRefusal.RIVAL_AWAY);
    assertThat(server.lobby.enter(ANN).challenge(BOB, THREE_DAYS)).isEmpty();
    assertThat(server.lobby.enter(ANN).challenge(BOB, THREE_DAYS))
        .contains(LobbyRefusal.ALREADY_CHALLENGED);

    server = new TestLobby(home);
    LobbyConnection bob = server.lobby.enter(BOB);
    int number = bob.challenges().get(0).number();

    assertThat(bob.asked()).hasSize(1);
    assertThat(bob.view().challenges()).isEmpty();
    assertThat(server.lobby.enter(CAT).join(number)).contains(LobbyRefusal.GONE);
    assertThat(bob.join(number)).isEmpty();
    assertThat(bob.takeInvitation().orElseThrow().match().state().isByDays()).isTrue();
    assertThat(new TestLobby(home).lobby.enter(ANN).challenges()).isEmpty();
  }

  @Test
  void aLiveChallengeByNameIsToldAndCanBeDeclined() {
    List<Notice> notices = new ArrayList<>();
    LobbyConnection ann = server.lobby.enter(ANN);
    LobbyConnection bob = server.lobby.enter(BOB);
    Stream.of(ann, bob).forEach(each -> each.onNotice(notices::add));
    ann.challenge(BOB, TestLobby.rated(Terms.CHALLENGE));
    Challenge made = ann.challenge().orElseThrow();

    assertThat(server.lobby.enter(CAT).join(made.number())).contains(LobbyRefusal.GONE);
    assertThat(server.lobby.enter(CAT).drop(made.number())).contains(LobbyRefusal.GONE);
    assertThat(bob.drop(made.number())).isEmpty();
    assertThat(notices)
        .containsExactly(new Notice.Challenged(made), new Notice.Answered(BOB, false));
    assertThat(ann.challenge()).isEmpty();
  }

  @Test
  void aDrawOfferAndThenTheEndWaitForWhoeverIsAway() throws Exception {
    DayGame game = begin(ANN, BOB);
    move(game.opener(), game.code(), "h8");
    move(game.responder(), game.code(), "i9");
    try (Participant asker = join(ANN, game.code())) {
      assertThat(asker.offerDraw()).isEmpty();
    }
    server.skip(Duration.ofDays(1));
    server.lobby.suspend();

    server = new TestLobby(home);
    try (Participant asked = join(BOB, game.code())) {
      assertThat(asked.offerDraw()).isEmpty();
    }

    server = new TestLobby(home);
    assertThat(server.club.ratings().of(ANN, BY_DAYS).draws()).isOne();
    assertThat(server.club.dayGames().of(BOB)).isEmpty();
    assertThat(server.club.dayGames().of(ANN)).singleElement().matches(DayGame::isOver);
    join(ANN, game.code());
    assertThat(server.club.dayGames().size()).isZero();
  }

  @Test
  void theyBarNoOtherGameOrEventUpToTheLimit() throws Exception {
    server.start(server.gather("round-robin 3d", ANN, BOB));
    for (int rival = 1; rival < GamesByDays.MAX_EACH; rival++) {
      begin(ANN, TestLobby.member(rival));
    }

    assertThat(server.lobby.enter(ANN).challengeAnyone(THREE_DAYS))
        .contains(LobbyRefusal.TOO_MANY_DAY_GAMES);
    assertThat(server.lobby.enter(server.lobby.guest("eve")).challengeAnyone(THREE_DAYS))
        .contains(LobbyRefusal.NEEDS_A_KEY);
    assertThat(server.lobby.enter(ANN).awaited()).isEmpty();
    server.pair(Terms.CHALLENGE).wonBy(ANN);
    server.start(server.gather("", ANN, BOB));
    assertThat(server.lobby.unfinished(ANN)).hasSize(1);
  }

  @Test
  void aWithdrawalFromALeagueEndsThatPlayersGames() throws Exception {
    server.start(server.gather("round-robin 3d", ANN, BOB, CAT));
    server.lobby.events().arbiter().act(server.lobby.enter(ANN), 1, ArbiterAct.Kind.WITHDRAW, CAT);
    server.pass(1000);

    assertThat(server.club.dayGames().of(CAT))
        .filteredOn(game -> !game.isOver())
        .extracting(game -> game.opponent(CAT))
        .containsExactly(ANN);
    assertThat(Standing.of(server.event(1)).get(0).entrant().member()).isEqualTo(BOB);
  }

  @Test
  void aBanEndsEveryGameAtOnceAndTakesThePlayerOffTheLists() throws Exception {
    DayGame byDays = begin(ANN, BOB);
    server.pair(Terms.CHALLENGE).wonBy(BOB);
    TestLobby.Pair live = server.pair(Terms.CHALLENGE);

    server.lobby.enter(CAT, true).impose(BOB, Sanction.BAN, true);

    for (Match match : List.of(live.match(), server.lobby.days().open(byDays.code()).match())) {
      assertThat(match.state().winner().map(match.state().seats()::get)).contains(ANN);
    }
    assertThat(server.club.ratings().list(RatingList.live(Rule.FREESTYLE)))
        .extracting(MemberRating::member)
        .containsExactly(ANN);
    assertThat(server.club.profile(ANN, ANN).ratings().get(0).place()).isOne();
  }

  private DayGame begin(Member host, Member guest) {
    LobbyConnection connection = server.lobby.enter(host);
    assertThat(connection.challengeFriend(THREE_DAYS)).isEmpty();
    String code = connection.challenges().get(0).code();
    assertThat(server.lobby.enter(guest).enterCode(code)).isEmpty();
    return connection.dayGame(code).orElseThrow();
  }

  private Participant join(Member member, String code) throws StoreException {
    return server.lobby.days().open(code).match().join(member, view -> {});
  }

  private MatchState move(Member mover, String code, String point) throws StoreException {
    try (Participant player = join(mover, code)) {
      assertThat(player.decide(States.at(point))).isEmpty();
      return player.snapshot();
    }
  }
}
