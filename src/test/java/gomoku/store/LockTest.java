package gomoku.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class LockTest {
  @TempDir Path home;

  /** Holds a lock until its input ends. */
  static final class Holder {
    public static void main(String[] args) throws IOException {
      try (FileChannel file = FileChannel.open(Path.of(args[0]), CREATE, WRITE)) {
        file.lock();
        System.out.println();
        System.in.read();
      }
    }
  }

  /** Were each of the moves to wait, they would take minutes. */
  @Test
  @Timeout(60)
  void anotherProcessThatHoldsTheLockIsWaitedForOnce() throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String lock = home.resolve(".lock").toString();
    Process holder =
        new ProcessBuilder(java, "-cp", "target/test-classes", Holder.class.getName(), lock)
            .start();
    Store store = Store.at(home);
    Document game = store.games().newFile();
    try {
      assertThat(holder.getInputStream().read()).isNotNegative();
      for (int move = 0; move < 50; move++) {
        assertThatThrownBy(() -> game.write("one"))
            .isInstanceOf(StoreException.class)
            .hasMessageContaining("another program holds its .lock");
      }
    } finally {
      holder.destroy();
      holder.waitFor();
    }
    game.write("two");
    assertThat(home.resolve("games/" + game.name() + ".sgf")).hasContent("two");
  }

  @Test
  void savingResumesWithWhatWasHeldInMemory() throws IOException {
    Path lock = Files.createDirectory(home.resolve(".lock"));
    Store store = Store.at(home);
    store.update(it -> it.withResult("a", 1, Result.WON));
    assertThat(store.takeNotices()).singleElement().asString().contains(".lock is not a file");
    Files.delete(lock);
    Store.at(home).update(it -> it.withResult("another copy's", 1, Result.LOST));
    store.update(it -> it.withResult("b", 1, Result.WON));
    store.update(it -> it.withResult("c", 1, Result.WON));
    assertThat(Store.at(home).progress().count(1, Result.WON)).isEqualTo(3);
    assertThat(Store.at(home).progress().count(1, Result.LOST)).isEqualTo(1);
  }

  @Test
  void aFlushSavesWhatWaitsOrSaysWhatWouldBeLost() throws IOException {
    Path lock = Files.createDirectory(home.resolve(".lock"));
    Store store = Store.at(home);
    assertThat(store.flush()).isEmpty();
    store.set(Setting.SIZE, 9);
    assertThat(store.flush().orElseThrow()).startsWith("Your latest settings are not saved");
    store.update(it -> it.withSolved(7));
    assertThat(store.flush().orElseThrow()).contains("results and settings", "GOMOKU_HOME");
    Files.delete(lock);
    assertThat(store.flush()).isEmpty();
    assertThat(Store.at(home).get(Setting.SIZE)).isEqualTo(9);
    assertThat(Store.at(home).progress().solved()).containsExactly(7);
  }
}
