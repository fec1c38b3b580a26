package gomoku.store;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Games;
import gomoku.record.Format;
import gomoku.record.GameRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameIndexTest {
  private static final String OPEN = Format.sgf(GameRecord.of(Games.played("h8")));
  private static final String WON =
      Format.sgf(GameRecord.of(Games.played("a1 a2 b1 b2 c1 c2 d1 d2 e1")));

  @TempDir Path home;

  private Path save(String name, String text, long second) throws IOException {
    Path file = Files.createDirectories(home.resolve("games")).resolve(name + ".sgf");
    return Files.setLastModifiedTime(
        Files.writeString(file, text), FileTime.fromMillis(1000 * second));
  }

  private List<String> unfinished() {
    return Store.at(home).games().unfinished().stream().map(SavedGames.Entry::name).toList();
  }

  @Test
  void noGamesMakeNoFiles() {
    assertThat(unfinished()).isEmpty();
    assertThat(Store.none().games().unfinished()).isEmpty();
    assertThat(home).isEmptyDirectory();
  }

  @Test
  void finishedGamesAreLeftOutWhoeverWroteThem() throws Exception {
    save("old", OPEN, 1);
    save("foreign", "(;RE[?];B[hh])", 2);
    save("side", "(;B[hh](;W[aa])(;W[bb]RE[W+R]))", 3);
    save("damaged", "(;B[h", 4);
    save("won", WON, 5);
    save("resigned", "(;GM[4]RE[W+R];B[hh])", 6);
    save("five", "(;AB[aa:ea])", 7);
    Files.createDirectory(home.resolve("games/folder.sgf"));
    Store.at(home).games().newCopy(Origin.NONE).write(OPEN);
    for (int start = 0; start < 2; start++) {
      assertThat(unfinished()).containsExactly("damaged", "side", "foreign", "old");
    }
  }

  @Test
  void aGameThatIsKnownIsNotOpenedAgain() throws IOException {
    save("won", WON, 1);
    assertThat(unfinished()).isEmpty();
    save("won", OPEN, 1);
    assertThat(unfinished()).isEmpty();
    Files.delete(home.resolve(".index"));
    assertThat(unfinished()).containsExactly("won");
  }

  @Test
  void filesThatAreAddedChangedOrRemovedByHandAreNoticed() throws IOException {
    save("a", WON, 1);
    save("b", OPEN, 2);
    Path removed = save("c", OPEN, 3);
    assertThat(unfinished()).containsExactly("c", "b");
    save("a", OPEN, 4);
    save("b", WON, 5);
    Files.delete(removed);
    save("d", OPEN, 1);
    assertThat(unfinished()).containsExactly("a", "d");
  }

  @Test
  void anUndoWithinOneTickOfTheFileClockIsNoticed() throws IOException {
    long now = System.currentTimeMillis() / 1000 + 1;
    save("a", WON, now);
    assertThat(unfinished()).isEmpty();
    save("a", OPEN, now);
    assertThat(unfinished()).containsExactly("a");
  }

  @Test
  void aDamagedIndexIsMadeAgain() throws IOException {
    save("a", WON, 1);
    save("b", OPEN, 2);
    unfinished();
    Path index = home.resolve(".index");
    byte[] whole = Files.readAllBytes(index);
    for (int at = 0; at < whole.length; at++) {
      byte[] flipped = whole.clone();
      flipped[at] ^= 1;
      for (byte[] damaged : List.of(flipped, Arrays.copyOf(whole, at))) {
        Files.write(index, damaged);
        assertThat(unfinished()).containsExactly("b");
        assertThat(index).hasBinaryContent(whole);
      }
    }
  }
}
