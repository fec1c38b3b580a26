package gomoku.cli;

import dev.dirs.BaseDirectories;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Where the games, settings and progress of this machine's user live. */
final class DataFolder {
  private DataFolder() {}

  /** Returns {@code $GOMOKU_HOME}, or else {@code gomoku} in the platform's data folder. */
  static Path find() {
    // Java takes the home folder from the list of accounts, but people expect $HOME to count.
    String own = System.getenv("HOME");
    if (own != null && !own.isEmpty()) {
      System.setProperty("user.home", own);
    }
    String home = System.getenv("GOMOKU_HOME");
    try {
      return home == null || home.isEmpty()
          ? Path.of(BaseDirectories.get().dataDir, "gomoku")
          : Path.of(home);
    } catch (InvalidPathException e) {
      throw new Failure(
          "This system cannot use the data folder's name. Set GOMOKU_HOME to another.");
    }
  }
}
