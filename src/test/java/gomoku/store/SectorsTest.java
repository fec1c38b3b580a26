package gomoku.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SectorsTest {
  @TempDir Path home;

  @Test
  void aChangeWithinOneSectorIsMadeInPlace() throws IOException {
    String start = "五".repeat(200);
    assertThat(isInPlace("one", "one more")).isTrue();
    assertThat(isInPlace("one more", "one")).isTrue();
    assertThat(isInPlace("same", "same")).isTrue();
    assertThat(isInPlace(start + "a", start + "ab")).isTrue();
    assertThat(isInPlace("a" + start, "b" + start)).isTrue();
  }

  @Test
  void aChangeThatAPowerCutCouldTearGetsANewFile() throws IOException {
    String sector = "x".repeat(Sectors.BYTES);
    assertThat(isInPlace(sector, sector + "y")).isFalse();
    assertThat(isInPlace(sector + "y", sector)).isFalse();
    assertThat(isInPlace("a" + sector + "a", "b" + sector + "b")).isFalse();
  }

  @Test
  void twoSessionsOfOneKeyEachKeepTheirOwnMoves() throws StoreException {
    SavedGames games = Store.remote(home, 10).games();
    Document first = games.newFile();
    first.write("start");
    SavedGames.Entry entry = games.list().get(0);
    Document second = games.existingFile(entry, games.read(entry));
    second.write("second");
    first.write("first");
    assertThat(games.list()).hasSize(2).map(games::read).containsOnly("first", "second");
    assertThat(games.read(entry)).isEqualTo("second");
  }

  @Test
  void aLocalGameIsNeverPadded() throws StoreException {
    Document game = Store.at(home).games().newFile();
    game.write("one");
    assertThat(home.resolve("games/" + game.name() + ".sgf")).hasSize(3);
  }

  /** A second name for the file sees a change only if it was made in place. */
  private boolean isInPlace(String before, String after) throws IOException {
    Path folder = Files.createTempDirectory(home, "");
    Path file = folder.resolve("game");
    Disk.rewrite(file, before);
    Path link = Files.createLink(folder.resolve("link"), file);
    Disk.rewrite(file, after);
    assertThat(Sectors.unpadded(Files.readAllBytes(file))).isEqualTo(after);
    return Files.isSameFile(file, link);
  }
}
