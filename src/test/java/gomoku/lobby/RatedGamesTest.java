package gomoku.lobby;

import static gomoku.lobby.TestLobby.ANN;
import static gomoku.lobby.TestLobby.BOB;
import static gomoku.lobby.TestLobby.CAT;
import static gomoku.lobby.TestLobby.DAN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import gomoku.club.ClubTerms;
import gomoku.club.GameScore;
import gomoku.club.MemberNames;
import gomoku.club.MemberRating;
import gomoku.club.PairLimit;
import gomoku.club.PastGame;
import gomoku.club.Profile;
import gomoku.club.RatingList;
import gomoku.lobby.TestLobby.Pair;
import gomoku.match.Member;
import gomoku.match.Terms;
import gomoku.rating.Rating;
import gomoku.record.RecordReader;
import gomoku.rules.Rule;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RatedGamesTest {
  private static final Terms FREESTYLE = Terms.CHALLENGE;
  private static final Rating NEWCOMER = Rating.initial(1500);

  @TempDir private Path home;
  private TestLobby server;

  @BeforeEach
  void start() {
    server = new TestLobby(home);
  }

  @Test
  void aGameMovesBothRatingsByGlicko2OnItsRulesListAlone() {
    server.pair(TestLobby.terms("standard")).wonBy(BOB);
    server.pair(FREESTYLE, ANN, CAT).drawn();

    for (TestLobby each : List.of(server, new TestLobby(home))) {
      assertThat(each.club.ratings().list(RatingList.live(Rule.STANDARD)))
          .extracting(
              MemberRating::member, MemberRating::rating, MemberRating::wins, MemberRating::losses)
          .containsExactly(
              tuple(BOB, NEWCOMER.after(NEWCOMER, 1), 1, 0),
              tuple(ANN, NEWCOMER.after(NEWCOMER, 0), 0, 1));
      assertThat(each.club.ratings().list(RatingList.live(Rule.FREESTYLE)))
          .extracting(MemberRating::member, MemberRating::draws)
          .containsExactly(tuple(ANN, 1), tuple(CAT, 1));
      assertThat(each.club.ratings().list(RatingList.live(Rule.RENJU))).isEmpty();
    }
  }

  @Test
  void aRematchIsRatedFromWhereTheFirstGameLeftThem() {
    Pair pair = server.pair(FREESTYLE);
    pair.wonBy(ANN);
    pair.x().rematch();
    pair.o().rematch();
    pair.wonBy(BOB);

    Rating won = NEWCOMER.after(NEWCOMER, 1);
    Rating lost = NEWCOMER.after(NEWCOMER, 0);
    assertThat(server.club.ratings().list(RatingList.live(Rule.FREESTYLE)))
        .extracting(MemberRating::rating)
        .containsExactly(lost.after(won, 1), won.after(lost, 0));
  }

  @Test
  void aCasualGameAGuestsAndOneThatNeverBeganAreNotRated() throws Exception {
    server.pair(new ClubTerms(FREESTYLE, false), ANN, BOB).wonBy(ANN);
    server.pair(FREESTYLE, ANN, server.lobby.guest("eve")).wonBy(ANN);
    Pair unplayed = server.pair(FREESTYLE);
    unplayed.play("h8");
    server.pass(601_000);

    assertThat(unplayed.match().state().isOver()).isTrue();
    assertThat(server.club.ratings().list(RatingList.live(Rule.FREESTYLE))).isEmpty();
    assertThat(server.club.profile(ANN, ANN).games())
        .hasSize(2)
        .noneMatch(PastGame::rated)
        .first()
        .extracting(PastGame::score)
        .isEqualTo(GameScore.RESPONDER_ABSENT);
  }

  @Test
  void aProfileHasTheLatestTwentyGamesAndAPrivateOneOnlyForItsPlayers() throws Exception {
    for (int game = 0; game < 20; game++) {
      server.pair(FREESTYLE, ANN, CAT).wonBy(ANN);
    }
    LobbyConnection ann = server.lobby.enter(ANN);
    ann.challengeFriend(TestLobby.rated(FREESTYLE));
    server.lobby.enter(BOB).enterCode(ann.challenge().orElseThrow().code());
    server.boardOf(ANN).wonBy(ANN);

    Profile forBob = server.club.profile(ANN, BOB);
    assertThat(forBob.games()).hasSize(20);
    assertThat(forBob.games().get(0).opponent()).isEqualTo(BOB);
    assertThat(new RecordReader().read(forBob.games().get(0).sgf()).game())
        .hasToString("15x15 freestyle e5 a1");
    assertThat(forBob.ratings())
        .extracting(it -> it.rating().wins(), Profile.Placed::place)
        .containsExactly(tuple(PairLimit.IN_A_DAY + 1, 1));
    assertThat(server.club.profile(ANN, DAN).games()).allMatch(it -> it.opponent().is(CAT));
  }

  @Test
  void aGameWithNoStonesIsNotRatedAndOnePairHasOnlySoMany() {
    RatingList list = RatingList.live(Rule.FREESTYLE);
    server.pair(FREESTYLE).x().resign();
    assertThat(server.club.ratings().list(list)).isEmpty();

    for (int game = 0; game <= PairLimit.IN_A_DAY; game++) {
      server = new TestLobby(home);
      server.pair(FREESTYLE).wonBy(ANN);
    }
    assertThat(server.club.ratings().of(ANN, list).games()).isEqualTo(PairLimit.IN_A_DAY);

    for (int day = 0; day < 12; day++) {
      server.skip(Duration.ofDays(1));
      server.pair(FREESTYLE).wonBy(ANN);
    }
    assertThat(server.club.ratings().of(ANN, list).games()).isEqualTo(PairLimit.IN_A_MONTH);
  }

  @Test
  void aDeviationGrowsForEachWeekAway() {
    server.pair(FREESTYLE).wonBy(ANN);
    server.skip(Duration.ofDays(15));

    Rating expected = NEWCOMER.after(NEWCOMER, 1).after(List.of()).after(List.of());
    Rating now = server.club.ratings().of(ANN, RatingList.live(Rule.FREESTYLE)).rating();
    assertThat(now.value()).isEqualTo(expected.value());
    assertThat(now.deviation()).isBetween(expected.deviation() - 1e-9, expected.deviation() + 1e-9);
  }

  @Test
  void aNameHasItsTagOnlyWhileItIsAnothersToo() {
    MemberNames names = server.club.names();
    server.pair(FREESTYLE).wonBy(ANN);
    assertThat(names.shown(ANN)).isEqualTo("ann");

    Member namesake = Member.withKey("ee", "Ann", "EEEEEEEE");
    LobbyConnection visit = server.lobby.enter(namesake);
    assertThat(Stream.of(ANN, namesake, BOB).map(names::shown))
        .containsExactly("ann#AAAAAA", "Ann#EEEEEE", "bob");
    assertThat(names.find("ANN", Stream.of())).containsExactly(ANN, namesake);
    assertThat(names.find("ann#EEEEEE", Stream.of())).containsExactly(namesake);
    visit.close();
    assertThat(names.shown(ANN)).isEqualTo("ann");

    // Nobody can pass for a member who is not connected.
    assertThat(new TestLobby(home).club.names().shown(namesake)).isEqualTo("Ann#EEEEEE");
  }

  @Test
  void aKeyKeepsItsRatingUnderANewName() {
    server.pair(FREESTYLE).wonBy(ANN);
    Member renamed = Member.withKey(ANN.id(), "anna", "AAAAAAAA");
    server.pair(FREESTYLE, renamed, BOB).wonBy(renamed);
    assertThat(server.club.ratings().list(RatingList.live(Rule.FREESTYLE)))
        .extracting(MemberRating::member, MemberRating::games)
        .containsExactly(tuple(renamed, 2), tuple(BOB, 2));
  }

  @Test
  void quickPlayTakesTheNearestRatingBeforeTheOldestChallenge() {
    server.pair(FREESTYLE, ANN, BOB).wonBy(ANN);
    server.pair(FREESTYLE, CAT, DAN).wonBy(CAT);
    server.lobby.enter(BOB).challengeAnyone(TestLobby.rated(FREESTYLE));
    server.lobby.enter(ANN).challengeAnyone(TestLobby.rated(FREESTYLE));

    server.lobby.enter(CAT).pairQuickly(TestLobby.rated(FREESTYLE));

    Pair pair = server.boardOf(CAT);
    assertThat(List.of(pair.opener(), pair.responder())).containsExactlyInAnyOrder(ANN, CAT);
  }

  @Test
  void quickPlayReachesAFarRatingOnlyAfterAWait() {
    for (int game = 0; game < 8; game++) {
      server.pair(FREESTYLE, ANN, TestLobby.member(game)).wonBy(ANN);
      server.pair(FREESTYLE, BOB, TestLobby.member(10 + game)).wonBy(TestLobby.member(10 + game));
    }
    LobbyConnection ann = server.lobby.enter(ANN);
    ann.pairQuickly(TestLobby.rated(FREESTYLE));
    server.lobby.enter(BOB).pairQuickly(TestLobby.rated(FREESTYLE));
    server.pass(5000);
    assertThat(ann.isInvited()).isFalse();
    server.pass(30_000);
    assertThat(ann.isInvited()).isTrue();
  }

  @Test
  void quickPlayGivesNoRatedGameToWhoeverAskedForACasualOne() {
    ClubTerms casual = new ClubTerms(FREESTYLE, false);
    LobbyConnection ann = server.lobby.enter(ANN);
    ann.pairQuickly(TestLobby.rated(FREESTYLE));
    server.lobby.enter(BOB).pairQuickly(casual);
    server.lobby.enter(CAT).pairQuickly(casual);
    server.pass(60_000);
    assertThat(ann.isInvited()).isFalse();
    assertThat(server.boardOf(BOB).game().kind().rated()).isFalse();
  }
}
