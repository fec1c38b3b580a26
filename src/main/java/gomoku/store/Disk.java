package gomoku.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DSYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;

/** Writes files whole or not at all, and says in words why it could not. */
public final class Disk {
  private Disk() {}

  /** Replaces a file atomically, in a folder that exists. */
  public static void write(Path file, String text) throws IOException {
    try (TempFile temp = new TempFile(file.resolveSibling("."), text)) {
      temp.replace(file);
    }
  }

  /** Like {@link #write}, and cheaper for an SGF file that changes often. It may add spaces. */
  public static void rewrite(Path file, String text) throws IOException {
    String padded = Sectors.padded(text);
    if (!Sectors.overwrite(file, padded, held -> true)) {
      write(file, padded);
    }
  }

  /** A few words, with no path in them. */
  public static String cause(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (failure instanceof FileAlreadyExistsException || failure instanceof NotDirectoryException) {
      return "a file is in the way";
    }
    String reason =
        failure instanceof FileSystemException known ? known.getReason() : failure.getMessage();
    return reason == null || reason.isEmpty()
        ? "the disk refused"
        : reason.substring(0, 1).toLowerCase(Locale.ROOT) + reason.substring(1);
  }

  /** The names in a folder; none if it is not there or cannot be read. */
  static List<String> list(Path folder) {
    String[] names = folder.toFile().list();
    return names == null ? List.of() : List.of(names);
  }

  /** Text that is safely on disk under a passing name, ready to take a real one in one step. */
  static final class TempFile implements AutoCloseable {
    private static final String PREFIX = ".gomoku-";
    private static final String SUFFIX = ".tmp";

    private final Path path;
    private boolean moved;

    TempFile(Path folder, String text) throws IOException {
      path =
          folder.resolve(
              PREFIX + Long.toHexString(ThreadLocalRandom.current().nextLong()) + SUFFIX);
      try {
        Files.write(path, text.getBytes(UTF_8), CREATE_NEW, WRITE, DSYNC);
      } catch (IOException failure) {
        close();
        throw failure;
      }
    }

    /** Removes the files that killed processes left in a folder over an hour ago. */
    static void sweep(Path folder) {
      Instant old = Instant.now().minusSeconds(3600);
      try {
        for (String name : list(folder)) {
          if (name.startsWith(PREFIX)
              && name.endsWith(SUFFIX)
              && Files.getLastModifiedTime(folder.resolve(name)).toInstant().isBefore(old)) {
            Files.delete(folder.resolve(name));
          }
        }
      } catch (IOException gone) {
        // Another copy got there first; litter is never a reason not to save.
      }
    }

    void replace(Path file) throws IOException {
      Files.move(path, file, ATOMIC_MOVE);
      moved = true;
    }

    @Override
    public void close() throws IOException {
      if (!moved) {
        Files.deleteIfExists(path);
      }
    }
  }
}
