package gomoku.lobby;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;

/** A file that only holds space, so that a result can still be written when the disk is full. */
final class DiskReserve {
  private static final int BYTES = 8 << 20;

  /** Whatever filled the disk may take what is freed, so it is freed a little at a time. */
  private static final int PIECE = 128 << 10;

  private final Path file;

  DiskReserve(Path file) {
    this.file = file;
  }

  /** Takes what it lacks, if the disk can well spare that. Returns whether it is whole. */
  synchronized boolean fill() {
    int lack = (int) Math.max(0, BYTES - file.toFile().length());
    if (lack > 0 && file.resolveSibling(".").toFile().getUsableSpace() >= lack + (long) BYTES) {
      // A disk that compresses would give zeros no room.
      byte[] noise = new byte[lack];
      ThreadLocalRandom.current().nextBytes(noise);
      try {
        Files.write(file, noise, CREATE, APPEND);
      } catch (IOException refused) {
        return false;
      }
    }
    return file.toFile().length() >= BYTES;
  }

  /** Returns whether there was any left to free. */
  synchronized boolean freePiece() {
    return shrinkTo(Math.max(0, file.toFile().length() - PIECE));
  }

  synchronized void freeAll() {
    shrinkTo(0);
  }

  private boolean shrinkTo(long bytes) {
    try (FileChannel channel = FileChannel.open(file, WRITE)) {
      long before = channel.size();
      channel.truncate(bytes).force(true);
      return before > bytes;
    } catch (IOException missing) {
      return false;
    }
  }
}
