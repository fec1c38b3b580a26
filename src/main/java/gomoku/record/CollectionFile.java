package gomoku.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of a file that a game is to be saved in. If it is an SGF collection, one game can be
 * replaced or added while every other byte stays, whatever its charset and however damaged.
 */
public final class CollectionFile {
  private final byte[] bytes;
  private final RecordReader reader;
  private final int number;
  private int games;
  private FormatReader.@Nullable Found chosen;
  private @Nullable String chosenSgf;
  private boolean needsCharset;

  /** Looks at the game with this number, counting from 1. */
  public CollectionFile(byte[] bytes, RecordReader reader, int number) {
    this.bytes = bytes;
    this.reader = reader;
    this.number = number;
    try {
      RecordBytes.of(new ByteArrayInputStream(bytes), "", bytes.length, reader.decoding())
          .reader(false)
          .findGames(found -> chosen = ++games == number ? found : chosen);
      chosenSgf = chosen == null ? null : Format.sgf(chosen.parser().read(reader));
    } catch (RecordException unreadable) {
      needsCharset = unreadable.needsCharset();
    } catch (IOException impossible) {
      throw new IllegalStateException("An array can always be read", impossible);
    }
  }

  /** Returns how many games there are, bad ones too. */
  public int games() {
    return games;
  }

  /** Returns whether the game that was looked at is this one, as {@link Format#sgf} writes it. */
  public boolean holds(@Nullable String sgf) {
    return sgf != null && sgf.equals(chosenSgf);
  }

  /** Returns whether that game is no text in the reader's charset. */
  public boolean needsCharset() {
    return needsCharset;
  }

  /** Returns the file with that game replaced; empty if it cannot hold this one whole. */
  public Optional<byte[]> replacing(String sgf) {
    if (chosen == null || chosenSgf == null || !isSgf()) {
      return Optional.empty();
    }
    Source source = chosen.source();
    int last = chosen.offset();
    for (Brackets brackets = new Brackets(0); !brackets.closes(source.at(last)); ) {
      last++;
    }
    int start = byteOffset(source, chosen.offset());
    int end = byteOffset(source, last) + 1;
    return start < 0 || end <= start
        ? Optional.empty()
        : splice(start, end, sgf.strip(), number, games);
  }

  /** Returns the file with a game added at its end; empty if it cannot hold this one whole. */
  public Optional<byte[]> adding(String sgf) {
    boolean endsALine = bytes.length > 0 && bytes[bytes.length - 1] == '\n';
    return splice(bytes.length, bytes.length, endsALine ? sgf : "\n" + sgf, games + 1, games + 1);
  }

  private boolean isSgf() {
    return chosen != null
        && chosen.format() == Format.SGF
        && chosen.offset() < chosen.source().length()
        && chosen.source().at(chosen.offset()) == '(';
  }

  /** In the charsets that SGF can name, a round bracket's byte is part of no other character. */
  private int byteOffset(Source source, int offset) {
    char bracket = source.at(offset);
    long before = source.slice(0, offset).chars().filter(each -> each == bracket).count();
    for (int index = 0; index < bytes.length; index++) {
      if (bytes[index] == bracket && before-- == 0) {
        return index;
      }
    }
    return -1;
  }

  /** The game is written in any charset that the others need, and is read back to be sure. */
  private Optional<byte[]> splice(int start, int end, String sgf, int place, int count) {
    Charset charset = reader.charset().canEncode() ? reader.charset() : UTF_8;
    byte[] game = sgf.replaceFirst("CA\\[UTF-8]", "CA[" + charset + "]").getBytes(charset);
    byte[] whole =
        ByteBuffer.allocate(bytes.length - (end - start) + game.length)
            .put(bytes, 0, start)
            .put(game)
            .put(bytes, end, bytes.length - end)
            .array();
    CollectionFile after = new CollectionFile(whole, reader, place);
    String meant = new CollectionFile(sgf.getBytes(UTF_8), new RecordReader(), 1).chosenSgf;
    return Optional.of(whole).filter(it -> after.games == count && after.holds(meant));
  }
}
