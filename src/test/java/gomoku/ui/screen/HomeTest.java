package gomoku.ui.screen;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.coach.Course;
import gomoku.engine.Engine;
import gomoku.engine.Opponent;
import gomoku.engine.Skill;
import gomoku.match.Terms;
import gomoku.rules.Game;
import gomoku.rules.Rule;
import gomoku.store.Setting;
import gomoku.terminal.Keys;
import gomoku.ui.screen.kit.TestWindow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The way in, the next step, and what a new player stumbles on. */
class HomeTest {
  @TempDir Path home;

  @ParameterizedTest
  @CsvSource({"'', Lesson 1 of", "s, Fox (level 3", "ss, Wolf (level 6"})
  void twoEntersFromTheFirstQuestionReachABoard(String keys, String board) {
    TestPlayer user = new TestPlayer(home);
    TestWindow screen = user.screen.open(user.player, front -> {});
    assertThat(screen.words()).contains("Have you played Gomoku before?", "Theme < classic");
    assertThat(screen.type(keys + Keys.ENTER + Keys.ENTER).frame()).contains(board, "A B C D E");
    TestPlayer later = new TestPlayer(home);
    assertThat(later.screen.open(later.player, front -> {}).frame()).contains("> Next: ");
  }

  @Test
  void enterLeadsFromTheFirstLessonThroughPuzzlesToChick() {
    TestPlayer user = new TestPlayer(home);
    TestWindow screen = user.menu().type(Keys.ENTER);
    for (String answers : List.of("h6", "g4", "h8 i9")) {
      screen.clickPoints(answers).type(Keys.ENTER);
    }
    for (int tried = 0; tried < Course.PUZZLES; tried++) {
      assertThat(screen.type("gy").words()).contains(tried + " of 3 tried");
      user.think().type(Keys.ENTER);
    }
    assertThat(screen.frame()).contains("Chick (level 1 of 8)");
    assertThat(user.player.store().practice().rating().rounded()).isEqualTo(500);
  }

  @Test
  void aWinAsOEarnsAllThreeStarsAndLeadsOn() {
    TestPlayer user = new TestPlayer(home);
    user.start(TestPlayer.against(1).withFirst(Terms.First.AI));
    Opponent helper = new Opponent(new Skill.Level(5), 1);
    Engine engine = new Engine(1, 1);
    while (!user.think().frame().contains(" won")) {
      Game game = user.player.files().latest().orElseThrow().state().game();
      user.screen.clickPoints(helper.move(engine, game, 1000, () -> false).toString());
    }
    assertThat(user.screen.pass(400).words()).contains("Stars against Chick: ***", "> Next: learn");
    assertThat(user.screen.type(Keys.ENTER).words()).contains("Stopping a three");
  }

  @Test
  void aSavedWinAsOFromBeforeTheStarsCounts() throws IOException {
    aWinAsOEarnsAllThreeStarsAndLeadsOn();
    Path file = home.resolve("progress.properties");
    Files.writeString(file, Files.readString(file).replace("level1.won-as-o=1\n", ""));
    TestWindow screen = new TestPlayer(home).menu();
    assertThat(screen.words()).contains("Chick **.");
    assertThat(screen.type("g").words()).containsPattern("Chick \\d+ \\*\\*\\*");
  }

  @Test
  void anAbandonedGameComesFirstOnlyUntilAnotherIsFinished() throws IOException {
    new TestPlayer(home).played(15, Rule.FREESTYLE, "h8");
    assertThat(new TestPlayer(home).menu().frame()).contains("> Continue");
    try (Stream<Path> games = Files.list(home.resolve("games"))) {
      Files.setLastModifiedTime(
          games.filter(it -> it.toString().endsWith(".sgf")).findFirst().orElseThrow(),
          FileTime.fromMillis(0));
    }
    new TestPlayer(home).played(15, Rule.FREESTYLE, "h8").type("gy");
    assertThat(new TestPlayer(home).menu().frame()).contains("> Next: ", "  Continue");
  }

  @ParameterizedTest
  @ValueSource(strings = {"g5", "e5", "b5", "n5", "o5", "h5", "c12"})
  void aPointTypedAtTheBoardIsTakenAsOneAndCostsNothing(String point) {
    TestPlayer user = new TestPlayer(home);
    user.start(TestPlayer.against(1)).clickPoints("o15");
    assertThat(user.think().frame()).contains(": type");
    assertThat(user.screen.type(point).frame()).contains(": " + point, "start with :");
    assertThat(user.screen.type(Keys.ENTER).frame())
        .contains("3 x " + point.toUpperCase(Locale.ROOT));
    assertThat(user.player.files().latest().orElseThrow().state().isRated()).isTrue();
  }

  @Test
  void twoNumbersAreNoRecordAndARecordSaysWhatItReplaces() {
    TestPlayer user = new TestPlayer(home);
    user.played(15, Rule.FREESTYLE, "a1");
    assertThat(user.command("8,8").words()).contains("'8,8' is not a point", "1 x A1");
    assertThat(user.command("h8 i9").words()).contains("This record replaces your game");
  }

  @Test
  void aBoardWithNoRoomForFiveOffersTheDrawAndTheComputerTakesIt() {
    TestPlayer user = new TestPlayer(home);
    user.menu();
    user.command("(;GM[4]SZ[5]AB[aa][bc][ce][db][ed][ea]AW[ba][cc][de][eb][ad][bb]PL[B])");
    assertThat(user.screen.words()).contains("Nobody can make five any more", "= draw");
    assertThat(user.screen.type("t").words()).contains("No hint can help");
    user.screen.type("=");
    assertThat(user.think().words()).contains("The game is a draw.");
  }

  @Test
  void aHintWarnsBeforeItCostsAndTheStoryStaysOne() {
    TestPlayer user = new TestPlayer(home);
    user.menu();
    assertThat(user.command("puzzle 1").type("t").words()).contains("A hint counts as a miss");
    user.screen.type("y");
    user.think().clickPoints("h11");
    user.think().clickPoints("k11");
    assertThat(user.think().words()).contains("Solved, with a hint.", "hint cost");
    assertThat(user.command("puzzle 1").words())
        .contains("Solved with help")
        .doesNotContain("missed");
  }

  @Test
  void theMissesOfARushAreShownAtItsEnd() {
    TestPlayer user = new TestPlayer(home);
    user.menu();
    assertThat(user.command("puzzle rush").type(Keys.TAB).words())
        .contains("Missed.")
        .doesNotContain("it was");
    user.screen.type(Keys.TAB + Keys.TAB + Keys.ENTER);
    assertThat(user.think().words()).contains("Miss 1 of 3. Solution:", "enter next miss");
  }

  @ParameterizedTest
  @CsvSource({"2, a1, o makes five at G4.", "7, f7, x wins by"})
  void aLessonPlaysThePunishmentOut(int lesson, String move, String words) {
    TestPlayer user = new TestPlayer(home);
    user.hurried = false;
    user.player.store().set(Setting.PAUSE, false);
    user.menu();
    user.command("learn " + lesson).clickPoints(move);
    assertThat(user.think().words()).contains(words, "enter try again");
    assertThat(user.screen.frame()).containsPattern("\\|[ .+xo()\\d]* 1 .*\\|");
    assertThat(user.screen.type(Keys.ENTER).words()).contains("space place");
  }
}
