package gomoku.record;

import gomoku.rules.Board;
import gomoku.rules.Rule;
import java.io.IOException;
import java.io.InputStream;
import java.nio.CharBuffer;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/**
 * Reads a game from SGF, .psq or a move list; the content decides which. It is immutable.
 *
 * <pre>{@code
 * Game game = new RecordReader().withRule(Rule.RENJU).read("h8 i9 j10").game();
 * }</pre>
 */
public final class RecordReader {
  /** The largest input, in bytes: 32 MiB. */
  public static final int MAX_BYTES = 32 << 20;

  static final int MAX_DEPTH = 10_000;

  /** Only passes and stones taken off again can bring a game near this. */
  static final int MAX_MOVES = 20_000;

  private final int size;
  private final Rule rule;
  private final int number;

  /** Makes a reader of first games that are 15x15 freestyle unless they say otherwise. */
  public RecordReader() {
    this(Board.DEFAULT_SIZE, Rule.FREESTYLE, 1);
  }

  private RecordReader(int size, Rule rule, int number) {
    this.size = size;
    this.rule = rule;
    this.number = number;
  }

  /**
   * Sets the size for a record that states none.
   *
   * @throws IllegalArgumentException unless it is from 5 to 20
   */
  public RecordReader withSize(int points) {
    return new RecordReader(Board.empty(points).size(), rule, number);
  }

  /** Sets the rule for a record that states none. */
  public RecordReader withRule(Rule fallback) {
    return new RecordReader(size, fallback, number);
  }

  /**
   * Chooses a game from a collection, counting from 1.
   *
   * @throws IllegalArgumentException if the number is less than 1
   */
  public RecordReader withGame(int game) {
    if (game < 1) {
      throw new IllegalArgumentException("Games are counted from 1, not " + game);
    }
    return new RecordReader(size, rule, game);
  }

  /**
   * Reads a file.
   *
   * @throws RecordException if it cannot be opened, or holds no legal game
   */
  public Reading read(Path file) throws RecordException {
    if (Files.isDirectory(file)) {
      throw new RecordException(file + " is a folder. Name a file in it.");
    }
    try (InputStream input = Files.newInputStream(file)) {
      return read(input, file.toString());
    } catch (NoSuchFileException e) {
      throw new RecordException(file + ": no such file. Check the name and the folder.");
    } catch (AccessDeniedException e) {
      throw new RecordException(file + " may not be read. Check its permissions.");
    } catch (IOException e) {
      throw unreadable(file.toString(), e);
    }
  }

  /**
   * Reads a stream to its end, and leaves it open.
   *
   * @param name what messages call the input
   * @throws RecordException if it cannot be read, or holds no legal game
   */
  public Reading read(InputStream input, String name) throws RecordException {
    try {
      return read(new Source(name, decode(input, name)));
    } catch (IOException e) {
      throw unreadable(name, e);
    }
  }

  /**
   * Reads text that was typed or pasted.
   *
   * @throws RecordException if it holds no legal game
   */
  public Reading read(String text) throws RecordException {
    checkLength(text.length(), "The text");
    return read(new Source("", CharBuffer.wrap(text)));
  }

  /** Apart, so that the bytes are garbage by the time the tree is built. */
  private static CharBuffer decode(InputStream input, String name)
      throws IOException, RecordException {
    byte[] bytes = input.readNBytes(MAX_BYTES + 1);
    checkLength(bytes.length, name);
    return SgfCharsets.decode(bytes);
  }

  private Reading read(Source source) throws RecordException {
    DetectedFormat detected = DetectedFormat.of(source);
    int start = detected.start();
    int games = 1;
    if (detected.format() == Format.SGF) {
      SgfCollection collection = SgfCollection.find(source, start, number);
      start = collection.start();
      games = collection.games();
    }
    if (number > games) {
      throw source.error("has no game " + number + ": it holds " + games + ".");
    }
    if (games > 1) {
      source.warn("This is game " + number + " of the " + games + " in the file.");
    }
    GameRecord record =
        switch (detected.format()) {
          case SGF -> SgfReader.read(source, start, this);
          case PSQ -> PsqReader.read(source, start, this);
          case MOVES -> MoveListReader.read(source, start, this);
        };
    return new Reading(record, detected.format(), games, source.warnings());
  }

  private static void checkLength(int length, String name) throws RecordException {
    if (length > MAX_BYTES) {
      throw new RecordException(
          name + " is past the limit of 32 MiB. Split it into smaller files.");
    }
  }

  private static RecordException unreadable(String name, IOException cause) {
    return new RecordException(name + " cannot be read: " + cause.getMessage());
  }

  int size() {
    return size;
  }

  Rule rule() {
    return rule;
  }
}
