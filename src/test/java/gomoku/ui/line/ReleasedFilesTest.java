package gomoku.ui.line;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.record.Format;
import gomoku.record.RecordReader;
import gomoku.rules.Game;
import gomoku.rules.Rule;
import gomoku.store.Practice;
import gomoku.store.SavedGames;
import gomoku.store.Store;
import gomoku.ui.Flags;
import gomoku.ui.Player;
import gomoku.ui.Study;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** All but club.sgf was written by a build of c8c190c. */
class ReleasedFilesTest {
  private static final Path RELEASED = Path.of("src/test/resources/gomoku/store/c8c190c");

  @TempDir Path folder;
  private Player player;

  @BeforeEach
  void copyThem() throws IOException {
    try (Stream<Path> files = Files.walk(RELEASED)) {
      for (Path file : files.skip(1).toList()) {
        Files.copy(file, folder.resolve(RELEASED.relativize(file)));
      }
    }
    player = Script.player(Store.at(folder.resolve("home")), true, Flags.NONE);
  }

  @Test
  void aSaveGoesOnInItsOwnFileWithItsPlayersOpeningAndClocks() {
    assertThat(Script.run(player, "continue|moves"))
        .contains("Ann", "Bo", "Swap2", "5:03", "1 x H8, 2 o I9, 3 x J7");
    assertThat(folder.resolve("home/games").toFile().list()).hasSize(1);
  }

  @Test
  void aStudysOwnFileOpensWholeAndTakesChanges() throws IOException {
    Path own = folder.resolve("own.sgf");
    String before = Files.readString(own);
    assertThat(Script.run(player, "study|load " + own + "|comment New|undo")).contains("花月 [sic]");
    assertThat(own).hasContent(before);
    Script.run(player, "study|load " + own + "|comment New");
    assertThat(own).content().contains("C[New]", "LB[gi:B]", "AB[ao]");
  }

  @Test
  void eachWorkingCopyOpensWhole() throws Exception {
    SavedGames games = player.store().games();
    assertThat(games.studies()).hasSize(2);
    for (SavedGames.Entry copy : games.studies()) {
      assertThat(Format.sgf(player.studies().resume(copy).record())).isEqualTo(games.read(copy));
    }
    assertThat(player.studies().latest(Game.start(15, Rule.RENJU)).notes().get(0))
        .contains("as you left it");
  }

  @ParameterizedTest
  @EnumSource
  void aWorkingCopyIsFoundFromItsFileUnderAnyRule(Rule rule) throws Exception {
    Study study =
        player
            .studies()
            .open(folder.resolve("club.sgf").toString(), new RecordReader().withRule(rule), 1);
    assertThat(Format.sgf(study.record())).contains("C[Mine, from an earlier evening]LB[jg:A]");
  }

  @Test
  void practiceOpensWhole() {
    Practice practice = player.store().practice();
    assertThat(practice.tried()).isEqualTo(3);
    assertThat(practice.failed()).containsExactly(1, 2, 11039);
    assertThat(practice.rating().value()).isEqualTo(256.2090379208878);
    assertThat(player.store().takeNotices()).isEmpty();
  }
}
