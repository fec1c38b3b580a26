package gomoku.ui.screen;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.coach.Persona;
import gomoku.coach.Remarks;
import gomoku.engine.Skill;
import gomoku.match.Terms;
import gomoku.store.PlayerRating;
import gomoku.store.Result;
import gomoku.store.Store;
import gomoku.terminal.Keys;
import gomoku.ui.screen.kit.TestWindow;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The player's rating, the next opponent and the opponent's face, as a player meets them. */
class RatingOnScreenTest {
  @TempDir Path home;

  @Test
  void aLossLowersTheRatingOnceAndTheMenuOffersAnOpponentAtTheNewOne() {
    TestPlayer user = new TestPlayer(home);
    user.start(TestPlayer.against(4));
    String frame = user.lose().pass(400).words();
    int rating = rating().value();
    assertThat(rating).isLessThan(1000);
    assertThat(frame).contains("Your rating: %d (%d).".formatted(rating, rating - 1000));
    assertThat(user.screen.type("ur").pass(400).words()).contains("Not rated: you had help.");
    assertThat(rating().games()).isOne();
    assertThat(user.screen.click("Play Chameleon").frame())
        .contains("Chameleon (rated " + rating + ")");
  }

  @Test
  void aGameWithHelpIsNotRated() {
    TestPlayer user = new TestPlayer(home);
    user.start(TestPlayer.against(4)).clickPoints("h8");
    user.think().type("u");
    assertThat(user.lose().words()).contains("Not rated: you had help.");
    assertThat(rating()).isEqualTo(PlayerRating.NEW);
  }

  @Test
  void chameleonFollowsTheRatingIntoARematchAndAFixedRatingStays() {
    TestPlayer user = new TestPlayer(home);
    assertThat(user.start(Terms.DEFAULT.withSkill(Skill.Rated.matching(600))).frame())
        .contains("Chameleon (rated 1000)");
    assertThat(resignAndRematch(user))
        .contains("Chameleon (rated " + rating().value() + ")")
        .doesNotContain("(rated 1000)");
    user.command("new rating 1234 first human");
    assertThat(resignAndRematch(user)).contains("Computer (rated 1234)");
    assertThat(rating().games()).isEqualTo(2);
  }

  @Test
  void aRatedOpponentIsSavedWithItsGame() {
    new TestPlayer(home).start(Terms.DEFAULT.withSkill(new Skill.Rated(1234))).clickPoints("h8");
    assertThat(new TestPlayer(home).menu().type("c").frame()).contains("Computer (rated 1234)");
  }

  @Test
  void theHomeScreenLeadsOnFromAWinAndProgressGraphsTheRating() {
    Store store = Store.at(home);
    for (String game : List.of("a", "b", "c")) {
      store.update(
          old -> old.withRatedGame(game, 1300, Result.WON).withResult(game, 3, Result.WON));
    }
    TestWindow screen = new TestPlayer(home).menu();
    assertThat(screen.frame())
        .contains("You are rated " + rating().value(), "Next: learn \"The four-three\"");
    assertThat(screen.type("g").frame()).contains("from 3 games", " |*  :  :");
    assertThat(screen.type(Keys.ENTER).frame()).contains("Badger (level 4 of 8)");
  }

  @Test
  void theOpponentShowsItsFaceGreetsAndTakesLeave() {
    TestPlayer user = new TestPlayer(home);
    Persona owl = Persona.of(new Skill.Level(5));
    TestWindow screen = user.start(TestPlayer.against(5));
    assertThat(screen.frame())
        .contains(owl.portrait())
        .contains("\"" + Remarks.greeting(owl, 1).substring(0, 10));
    screen.clickPoints("h8");
    assertThat(user.think().type("gy").frame()).containsAnyOf("We adjourn", "Thank you for");
  }

  @Test
  void theHomeScreenSaysHowToHostAFriend() {
    assertThat(new TestPlayer(home).menu().type("p").click("Host a friend").frame())
        .contains("gomoku serve --host 0.0.0.0", "ssh -p 2222");
  }

  private PlayerRating rating() {
    return Store.at(home).progress().rating();
  }

  private static String resignAndRematch(TestPlayer user) {
    user.screen.clickPoints("h8");
    return user.think().type("gy").pass(400).type("y").frame();
  }
}
