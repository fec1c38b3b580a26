package gomoku.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gomoku.Games;
import gomoku.record.GameRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavedGamesTest {
  @TempDir Path home;

  private List<String> texts() throws StoreException {
    SavedGames games = Store.at(home).games();
    List<String> texts = new ArrayList<>();
    for (SavedGames.Entry entry : games.list()) {
      texts.add(games.read(entry));
    }
    return texts;
  }

  @Test
  void aGameIsOneFileThatEachWriteReplaces() throws StoreException {
    Document slot = Store.at(home).games().newFile();
    slot.write("one");
    slot.write("two");
    assertThat(home.resolve("games").toFile().list()).containsExactly(slot.name() + ".sgf");
    assertThat(texts()).containsExactly("two");
  }

  @Test
  void copiesThatResumeOneGameAtOnceEachKeepTheirOwnMoves() throws Exception {
    Store.at(home).games().newFile().write("start");
    List<Callable<Document>> copies = new ArrayList<>();
    for (String copy : List.of("a", "b", "c", "d")) {
      SavedGames games = Store.at(home).games();
      Document slot = games.existingFile(games.list().get(0), "start");
      copies.add(
          () -> {
            for (int move = 1; move <= 10; move++) {
              slot.write(copy + move);
            }
            return slot;
          });
    }
    ExecutorService threads = Executors.newFixedThreadPool(copies.size());
    threads.invokeAll(copies);
    threads.shutdown();
    assertThat(texts()).containsExactlyInAnyOrder("a10", "b10", "c10", "d10");
  }

  @Test
  void aDraftThatAKilledProcessLeftIsSweptUpOnceItIsOld() throws Exception {
    Path games = Files.createDirectories(home.resolve("games"));
    Path fresh = Files.createFile(games.resolve(".gomoku-1.tmp"));
    Path old = Files.createFile(games.resolve(".gomoku-2.tmp"));
    Files.setLastModifiedTime(old, FileTime.fromMillis(0));
    Store.at(home).games().newFile().write("new");
    assertThat(fresh).exists();
    assertThat(old).doesNotExist();
  }

  @Test
  void atTheLimitOldGamesGoOnAndNewOnesWaitForRoom() throws StoreException {
    SavedGames games = Store.remote(home, 1).games();
    Document first = games.newFile();
    first.write("one");
    first.write("two");
    Document second = games.newFile();
    assertThatThrownBy(() -> second.write("three")).hasMessageContaining("limit is 1");
    assertThatThrownBy(() -> games.named("copy").save(GameRecord.of(Games.played("h8"))).write())
        .hasMessageContaining("limit is 1");
    games.delete(games.list().get(0));
    second.write("three");
    assertThat(texts()).containsExactly("three");
  }

  @Test
  void aLargeTreeIsKeptHereButNotOnAServer() throws StoreException {
    String tree = "x".repeat((1 << 20) + 1);
    Document remote = Store.remote(home, 10).games().newFile();
    remote.write("small");
    assertThatThrownBy(() -> remote.write(tree)).hasMessageContaining("limit is 1 MiB");
    Store.at(home).games().newFile().write(tree);
    assertThat(texts()).containsExactlyInAnyOrder("small", tree);
  }

  @ParameterizedTest
  @ValueSource(strings = {"../up", "/tmp/x", "a/b", "a\\b", "..", ".lock", "", "a\u001b[2J", "~"})
  void aNameIsNeverAPath(String name) {
    SavedGames games = Store.remote(home.resolve("player"), 10).games();
    assertThatThrownBy(() -> games.named(name)).hasMessageContaining("not a path");
    assertThat(home).isEmptyDirectory();
  }

  @Test
  void aRemotePlayerIsNotToldWhereTheFolderIs() throws IOException {
    Path blocked = Files.createFile(home.resolve("file")).resolve("player");
    assertThatThrownBy(() -> Store.remote(blocked, 10).games().newFile().write("text"))
        .hasMessageStartingWith("Not saved")
        .hasMessageNotContaining(home.toString());
  }
}
