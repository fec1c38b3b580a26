package gomoku.lobby;

import static gomoku.lobby.TestLobby.ANN;
import static gomoku.lobby.TestLobby.BOB;
import static gomoku.lobby.TestLobby.CAT;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.lobby.LobbyView.Person;
import gomoku.match.Member;
import gomoku.match.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class LobbyTest {
  private static final Terms RENJU = TestLobby.terms("13 renju swap2 3+2");

  private final TestLobby club = new TestLobby();
  private final LobbyConnection ann = club.lobby.enter(ANN);
  private final LobbyConnection bob = club.lobby.enter(BOB);
  private final LobbyConnection cat = club.lobby.enter(CAT);

  @Test
  void aChallengeGoesToTheFirstWhoTakesItAndCanThenBeWatched() {
    ann.challengeAnyone(TestLobby.rated(RENJU));
    int number = bob.view().challenges().get(0).number();
    assertThat(ann.join(number)).contains(LobbyRefusal.OWN_CHALLENGE);
    assertThat(bob.join(number)).isEmpty();
    ListedMatch shared = ann.takeInvitation().orElseThrow();
    assertThat(bob.takeInvitation()).contains(shared);
    assertThat(shared.match().state().terms()).isEqualTo(RENJU);
    TestLobby.seat(shared);
    assertThat(cat.view())
        .isEqualTo(
            new LobbyView(
                3,
                List.of(new Person(ANN, true), new Person(BOB, true), new Person(CAT, false)),
                List.of(),
                List.of(shared)));
    assertThat(cat.join(number)).isEmpty();
    assertThat(cat.takeInvitation().orElseThrow().match().state().seats().role(CAT)).isEmpty();
  }

  @Test
  void quickPairingPrefersTheSameConditionsAndOtherwiseTakesTheOldest() {
    assertThat(ann.pairQuickly(TestLobby.rated(Terms.CHALLENGE))).isEmpty();
    assertThat(ann.isInvited()).isFalse();
    bob.challengeAnyone(TestLobby.rated(RENJU));
    cat.pairQuickly(TestLobby.rated(RENJU));
    assertThat(bob.isInvited()).isTrue();
    club.lobby.enter(club.lobby.guest("dan")).pairQuickly(TestLobby.rated(RENJU));
    assertThat(ann.takeInvitation().orElseThrow().match().state().terms())
        .isEqualTo(Terms.CHALLENGE);
  }

  @Test
  void aPrivateGameIsReachedByItsCodeAlone() {
    ann.challengeFriend(TestLobby.rated(RENJU));
    Challenge secret = ann.challenge().orElseThrow();
    assertThat(cat.view().challenges()).isEmpty();
    assertThat(cat.join(secret.number())).contains(LobbyRefusal.GONE);
    assertThat(cat.enterCode("AAAAAA")).contains(LobbyRefusal.UNKNOWN_CODE);
    cat.pairQuickly(TestLobby.rated(RENJU));
    assertThat(cat.isInvited()).isFalse();
    assertThat(bob.enterCode(" " + secret.code().toLowerCase(Locale.ROOT))).isEmpty();
    TestLobby.seat(ann.takeInvitation().orElseThrow());
    assertThat(cat.view().games()).isEmpty();
    assertThat(cat.join(secret.number())).contains(LobbyRefusal.GONE);
    assertThat(cat.enterCode(secret.code())).contains(LobbyRefusal.UNKNOWN_CODE);
  }

  @Test
  void aHostStillAwaitsTheGameWhileItIsBeingSaved() {
    List<LobbyConnection> hosts = new ArrayList<>();
    List<Boolean> awaiting = new ArrayList<>();
    TestLobby slow = new TestLobby(state -> awaiting.add(hosts.get(0).isAwaitingAGame()));
    hosts.add(slow.lobby.enter(ANN));
    hosts.get(0).challengeAnyone(TestLobby.rated(RENJU));
    slow.lobby.enter(BOB).pairQuickly(TestLobby.rated(RENJU));

    assertThat(awaiting).containsExactly(true);
    assertThat(hosts.get(0).takeInvitation()).isPresent();
    assertThat(hosts.get(0).isAwaitingAGame()).isFalse();
  }

  @Test
  void aChallengeLeavesWithItsHost() {
    ann.challengeAnyone(TestLobby.rated(RENJU));
    int number = ann.challenge().orElseThrow().number();
    ann.close();
    assertThat(bob.join(number)).contains(LobbyRefusal.GONE);
    assertThat(bob.view().people()).extracting(Person::member).containsExactly(BOB, CAT);
  }

  @Test
  void oneKeyIsOnePersonAndPlaysOneGame() {
    LobbyConnection again = club.lobby.enter(Member.withKey(ANN.id(), "alias", "AAAAAAAA"));
    assertThat(bob.view().people()).hasSize(3);
    ann.pairQuickly(TestLobby.rated(RENJU));
    again.pairQuickly(TestLobby.rated(RENJU));
    assertThat(again.isInvited()).isFalse();
    bob.pairQuickly(TestLobby.rated(RENJU));
    assertThat(ann.challengeAnyone(TestLobby.rated(RENJU))).contains(LobbyRefusal.ALREADY_PLAYING);
    cat.challengeAnyone(TestLobby.rated(RENJU));
    assertThat(ann.pairQuickly(TestLobby.rated(RENJU))).contains(LobbyRefusal.ALREADY_PLAYING);
  }

  @Test
  void twoOfOneNameAreToldApart() {
    assertThat(Member.withKey("x", "ann", "Zk3fQ2zz").name())
        .isEqualTo("ann#Zk3fQ2")
        .isNotEqualTo(ANN.name());
    assertThat(club.lobby.guest("ann").name()).isNotEqualTo(club.lobby.guest("ann").name());
  }

  @Test
  void aGuestGetsBackIntoAGameByTheirCode() {
    Member guest = club.lobby.guest("dan");
    ListedMatch shared = club.pair(RENJU, guest, BOB).game();
    LobbyConnection back = club.lobby.enter(club.lobby.guest("dan"));
    assertThat(back.awaited()).isEmpty();
    assertThat(back.enterCode(BOB.id())).contains(LobbyRefusal.UNKNOWN_CODE);
    assertThat(back.enterCode(guest.id())).isEmpty();
    assertThat(back.takeInvitation()).contains(shared);
    assertThat(shared.match().state().seats().role(back.member())).isPresent();
  }

  @Test
  void pastTheLimitTheOldestDesertedGameIsDrawn() {
    ListedMatch oldest = null;
    for (int game = 0; game <= ListedMatches.MAX_ADJOURNED; game++) {
      assertThat(oldest == null || !oldest.match().state().isOver()).isTrue();
      try (LobbyConnection one = club.lobby.enter(club.lobby.guest("a"));
          LobbyConnection other = club.lobby.enter(club.lobby.guest("b"))) {
        one.pairQuickly(TestLobby.rated(RENJU));
        other.pairQuickly(TestLobby.rated(RENJU));
        oldest = oldest == null ? one.takeInvitation().orElseThrow() : oldest;
      }
    }
    assertThat(oldest.match().state().isOver()).isTrue();
    assertThat(oldest.match().state().winner()).isEmpty();
  }
}
