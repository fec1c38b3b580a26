package gomoku.lobby;

import static gomoku.lobby.Club.ANN;
import static gomoku.lobby.Club.BOB;
import static gomoku.lobby.Club.CAT;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.lobby.LobbyView.Person;
import gomoku.rules.Rule;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class LobbyTest {
  private static final Conditions RENJU =
      new Conditions(13, Rule.RENJU, true, new TimeControl(3, 2));

  private final Club club = new Club();
  private final Pass ann = club.lobby.enter(ANN);
  private final Pass bob = club.lobby.enter(BOB);
  private final Pass cat = club.lobby.enter(CAT);

  @Test
  void aChallengeGoesToTheFirstWhoTakesItAndCanThenBeWatched() {
    ann.challengeAnyone(RENJU);
    int number = bob.view().challenges().get(0).number();
    assertThat(ann.join(number)).contains(Objection.OWN_CHALLENGE);
    assertThat(bob.join(number)).isEmpty();
    Duel duel = ann.takeInvitation().orElseThrow();
    assertThat(bob.takeInvitation()).contains(duel);
    assertThat(duel.view().sheet().conditions()).isEqualTo(RENJU);
    Club.seat(duel);
    assertThat(cat.view())
        .isEqualTo(
            new LobbyView(
                List.of(new Person(ANN, true), new Person(BOB, true), new Person(CAT, false)),
                List.of(),
                List.of(duel)));
    assertThat(cat.join(number)).isEmpty();
    assertThat(cat.takeInvitation().orElseThrow().sit(CAT, () -> {}).role()).isEmpty();
  }

  @Test
  void quickPairingPrefersTheSameConditionsAndOtherwiseTakesTheOldest() {
    assertThat(ann.pairQuickly(Conditions.DEFAULT)).isEmpty();
    assertThat(ann.isInvited()).isFalse();
    bob.challengeAnyone(RENJU);
    cat.pairQuickly(RENJU);
    assertThat(bob.isInvited()).isTrue();
    club.lobby.enter(club.lobby.guest("dan")).pairQuickly(RENJU);
    assertThat(ann.takeInvitation().orElseThrow().view().sheet().conditions())
        .isEqualTo(Conditions.DEFAULT);
  }

  @Test
  void aPrivateGameIsReachedByItsCodeAlone() {
    ann.challengeFriend(RENJU);
    Challenge secret = ann.challenge().orElseThrow();
    assertThat(cat.view().challenges()).isEmpty();
    assertThat(cat.join(secret.number())).contains(Objection.GONE);
    assertThat(cat.enterCode("AAAAAA")).contains(Objection.UNKNOWN_CODE);
    cat.pairQuickly(RENJU);
    assertThat(cat.isInvited()).isFalse();
    assertThat(bob.enterCode(" " + secret.code().toLowerCase(Locale.ROOT))).isEmpty();
    Club.seat(ann.takeInvitation().orElseThrow());
    assertThat(cat.view().games()).isEmpty();
    assertThat(cat.join(secret.number())).contains(Objection.GONE);
    assertThat(cat.enterCode(secret.code())).contains(Objection.UNKNOWN_CODE);
  }

  @Test
  void aChallengeLeavesWithItsHost() {
    ann.challengeAnyone(RENJU);
    int number = ann.challenge().orElseThrow().number();
    ann.close();
    assertThat(bob.join(number)).contains(Objection.GONE);
    assertThat(bob.view().people()).extracting(Person::member).containsExactly(BOB, CAT);
  }

  @Test
  void oneKeyIsOnePersonAndPlaysOneGame() {
    Pass again = club.lobby.enter(Member.withKey(ANN.id(), "alias", "AAAAAAAA"));
    assertThat(bob.view().people()).hasSize(3);
    ann.pairQuickly(RENJU);
    again.pairQuickly(RENJU);
    assertThat(again.isInvited()).isFalse();
    bob.pairQuickly(RENJU);
    assertThat(ann.challengeAnyone(RENJU)).contains(Objection.ALREADY_PLAYING);
    cat.challengeAnyone(RENJU);
    assertThat(ann.pairQuickly(RENJU)).contains(Objection.ALREADY_PLAYING);
  }

  @Test
  void twoOfOneNameAreToldApart() {
    assertThat(Member.withKey("x", "ann", "Zk3fQ2zz").label())
        .isEqualTo("ann#Zk3fQ2")
        .isNotEqualTo(ANN.label());
    assertThat(club.lobby.guest("ann").label()).isNotEqualTo(club.lobby.guest("ann").label());
  }

  @Test
  void aGuestGetsBackIntoAGameByTheirCode() {
    Member guest = club.lobby.guest("dan");
    Duel duel = club.pair(RENJU, guest, BOB).duel();
    Pass back = club.lobby.enter(club.lobby.guest("dan"));
    assertThat(back.awaited()).isEmpty();
    assertThat(back.enterCode(BOB.id())).contains(Objection.UNKNOWN_CODE);
    assertThat(back.enterCode(guest.id())).isEmpty();
    assertThat(back.takeInvitation()).contains(duel);
    assertThat(duel.sit(back.member(), () -> {}).role()).isPresent();
  }

  @Test
  void pastTheLimitTheOldestDesertedGameIsDrawn() {
    Duel oldest = null;
    for (int game = 0; game <= Duels.MAX_ADJOURNED; game++) {
      assertThat(oldest == null || !oldest.view().sheet().isOver()).isTrue();
      try (Pass one = club.lobby.enter(club.lobby.guest("a"));
          Pass other = club.lobby.enter(club.lobby.guest("b"))) {
        one.pairQuickly(RENJU);
        other.pairQuickly(RENJU);
        oldest = oldest == null ? one.takeInvitation().orElseThrow() : oldest;
      }
    }
    assertThat(oldest.view().sheet().isOver()).isTrue();
    assertThat(oldest.view().match().winner()).isEmpty();
  }
}
