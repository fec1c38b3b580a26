package gomoku.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import gomoku.record.RecordException;
import gomoku.record.RecordReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Remembers which saved games are finished, so that the menu need not open them. It holds a hash of
 * each file's name, time and state, so a changed file or a damaged index only means another look.
 */
final class GameIndex {
  /** "GomIdx", and the version. */
  private static final long HEADER = 0x476F6D4964780001L;

  private static final int MAX_BYTES = 16 << 20;
  private static final int HEAD_BYTES = 256;

  /** Some file systems keep times this coarsely, so a newer file could change unnoticed. */
  private static final long SETTLED_MILLIS = 2000;

  private enum State {
    FINISHED,
    UNFINISHED,
    UNKNOWN
  }

  private record Unknown(File file, long modified) {}

  private final File index;
  private final long[] known;
  private final LongBuffer current;
  private final long now = System.currentTimeMillis();
  private final byte[] head = new byte[HEAD_BYTES];
  private final List<String> unfinished = new ArrayList<>();
  private final List<Unknown> unknown = new ArrayList<>();
  private long newestUnfinished = Long.MIN_VALUE;
  private boolean hasNews;

  private GameIndex(File index, int files) {
    this.index = index;
    known = load(index);
    current = LongBuffer.allocate(files);
  }

  /** Returns those of a folder's files that may hold an unfinished game, in no order. */
  static List<String> unfinished(Path folder, List<String> names, Path indexFile) {
    GameIndex index = new GameIndex(indexFile.toFile(), names.size());
    File parent = folder.toFile();
    for (String name : names) {
      index.check(new File(parent, name), name);
    }
    index.replayUnknown();
    index.save();
    return index.unfinished;
  }

  private void check(File file, String name) {
    long modified = file.lastModified();
    State state;
    if (Arrays.binarySearch(known, hash(name, modified, State.FINISHED)) >= 0) {
      state = State.FINISHED;
    } else if (Arrays.binarySearch(known, hash(name, modified, State.UNFINISHED)) >= 0) {
      state = State.UNFINISHED;
    } else if (file.isFile()) {
      state = stateInHeader(file);
      hasNews |= state != State.UNKNOWN && isSettled(modified);
    } else {
      return;
    }
    if (state == State.UNKNOWN) {
      unknown.add(new Unknown(file, modified));
    } else {
      note(name, modified, state);
    }
  }

  /** Every game that was finished here has its result in the first line. */
  private State stateInHeader(File file) {
    try (InputStream input = new FileInputStream(file)) {
      String text = new String(head, 0, Math.max(0, input.read(head)), ISO_8859_1);
      int result = text.indexOf("]RE[");
      if (result > 0 && text.lastIndexOf('(', result) == 0) {
        boolean isDecided =
            text.startsWith("B+", result + 4)
                || text.startsWith("W+", result + 4)
                || text.startsWith("0]", result + 4);
        return isDecided ? State.FINISHED : State.UNKNOWN;
      }
      return text.contains("]AP[Gomoku:") ? State.UNFINISHED : State.UNKNOWN;
    } catch (IOException unreadable) {
      return State.UNKNOWN;
    }
  }

  /** Other programs' files need a replay, but not while a newer game is unfinished. */
  private void replayUnknown() {
    unknown.sort(Comparator.comparingLong(Unknown::modified).reversed());
    for (Unknown game : unknown) {
      State state = game.modified() < newestUnfinished ? State.UNKNOWN : replay(game.file());
      hasNews |= state != State.UNKNOWN && isSettled(game.modified());
      note(game.file().getName(), game.modified(), state);
    }
  }

  private static State replay(File file) {
    try (InputStream input = new FileInputStream(file)) {
      return new RecordReader().read(input, "").game().isOver() ? State.FINISHED : State.UNFINISHED;
    } catch (IOException | RecordException damaged) {
      return State.UNKNOWN;
    }
  }

  private void note(String name, long modified, State state) {
    if (state != State.FINISHED) {
      unfinished.add(name);
    }
    if (state == State.UNFINISHED) {
      newestUnfinished = Math.max(newestUnfinished, modified);
    }
    if (state != State.UNKNOWN && isSettled(modified)) {
      current.put(hash(name, modified, state));
    }
  }

  private boolean isSettled(long modified) {
    return Math.abs(now - modified) > SETTLED_MILLIS;
  }

  private static long hash(String name, long modified, State state) {
    return (2 * modified + (state == State.FINISHED ? 1 : 0)) * 0x9E3779B97F4A7C15L
        + name.hashCode();
  }

  private static long[] load(File index) {
    if (index.isFile()) {
      try (InputStream input = new FileInputStream(index)) {
        LongBuffer stored = ByteBuffer.wrap(input.readNBytes(MAX_BYTES)).asLongBuffer();
        if (stored.hasRemaining() && stored.get() == HEADER) {
          long[] hashes = new long[stored.remaining()];
          stored.get(hashes);
          return hashes;
        }
      } catch (IOException unreadable) {
        // The games themselves will tell.
      }
    }
    return new long[0];
  }

  private void save() {
    if ((!hasNews && current.position() == known.length) || (index.exists() && !index.isFile())) {
      return;
    }
    long[] hashes = Arrays.copyOf(current.array(), current.position());
    Arrays.sort(hashes);
    ByteBuffer bytes = ByteBuffer.allocate(Long.BYTES * (1 + hashes.length));
    bytes.asLongBuffer().put(HEADER).put(hashes);
    try {
      Files.write(index.toPath(), bytes.array());
    } catch (IOException unwritable) {
      // The next start looks again.
    }
  }
}
