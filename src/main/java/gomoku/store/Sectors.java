package gomoku.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Predicate;

/**
 * Changes a file where it lies, if only one of its sectors has to change. A disk writes a sector
 * whole or not at all, so that is as safe as a new file, and costs a server far less for each move.
 */
final class Sectors {
  static final int BYTES = 512;

  private Sectors() {}

  /** Adds spaces up to the end of a sector, so that a text can grow while its file does not. */
  static String padded(String text) {
    return text + " ".repeat(Math.floorMod(-text.getBytes(UTF_8).length, BYTES));
  }

  /** The text of a file that may have been padded. */
  static String unpadded(byte[] file) {
    int end = file.length;
    while (end > 0 && file[end - 1] == ' ') {
      end--;
    }
    return new String(file, 0, end, UTF_8);
  }

  /**
   * Returns true once a padded text is on disk; false, with nothing done, if it needs a new file.
   *
   * @param mayGo judges the text that the file holds now
   */
  static boolean overwrite(Path file, String padded, Predicate<String> mayGo) throws IOException {
    byte[] wanted = padded.getBytes(UTF_8);
    if (wanted.length == 0 || file.toFile().length() != wanted.length) {
      return false;
    }
    try (RandomAccessFile open = new RandomAccessFile(file.toFile(), "rwd")) {
      byte[] held = new byte[wanted.length];
      open.readFully(held);
      int start = Math.max(0, Arrays.mismatch(held, wanted)) / BYTES * BYTES;
      int end = start + BYTES;
      if (!Arrays.equals(held, end, held.length, wanted, end, wanted.length)
          || !mayGo.test(unpadded(held))) {
        return false;
      }
      open.seek(start);
      open.write(wanted, start, BYTES);
      return true;
    } catch (FileNotFoundException refused) {
      // A new file may yet be allowed; if not, its failure gives the cause without a path.
      return false;
    }
  }
}
