package gomoku.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where a player's data lives.
 *
 * @param local whether the player is on this machine, and so may be told paths
 */
record StoreFolder(Path path, boolean local) {
  /** A file lock belongs to the whole process, so threads queue for one of these first. */
  private static final List<Object> MONITORS = Stream.generate(Object::new).limit(64).toList();

  interface Action<T> {
    T run() throws IOException;
  }

  /** Runs a short action while no other thread or process runs one on this folder. */
  <T> T locked(Action<T> action) throws IOException {
    if (!Files.isDirectory(path)) {
      Files.createDirectories(path);
    }
    synchronized (MONITORS.get(Math.floorMod(path.hashCode(), MONITORS.size()))) {
      try (FileChannel lock = FileChannel.open(path.resolve(".lock"), CREATE, WRITE)) {
        lock.lock();
        return action.run();
      }
    }
  }

  /** Returns the cause and the cure of a failure to write here. */
  String explain(IOException failure) {
    return local
        ? "cannot write in %s (%s). Mend that, or set GOMOKU_HOME to another folder."
            .formatted(path, Disk.cause(failure))
        : "the server cannot write (" + Disk.cause(failure) + "). Please tell its host.";
  }
}
