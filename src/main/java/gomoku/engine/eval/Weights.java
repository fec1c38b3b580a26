package gomoku.engine.eval;

import gomoku.engine.pattern.Shapes;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;

/**
 * Everything that the engine has learned. The file holds a version, the command that made it, and
 * the weights as big-endian shorts in the order of {@link Layout}.
 */
public final class Weights {
  private static final int VERSION = 1;

  final short[] values;

  /** The rows again, and one for a taken point that puts out every channel. */
  final short[] rows;

  /** The same rows for the scalar kernel. */
  final long[] packedRows;

  /** The heads again, widened for the kernels. */
  final int[] heads = new int[Layout.SEATS * Layout.HEAD_SIZE];

  private final String origin;

  /** Takes weights in the order of {@link Layout}, and the command that made them. */
  public Weights(short[] values, String origin) {
    this.values = Arrays.copyOf(values, Layout.SIZE);
    this.origin = origin;
    rows = Arrays.copyOf(values, Layout.row(Shapes.TAKEN + 1));
    Arrays.fill(rows, Layout.row(Shapes.TAKEN), rows.length, (short) (-32 * Layout.CLIP));
    packedRows = ScalarKernel.pack(rows);
    for (int index = 0; index < heads.length; index++) {
      heads[index] = values[Layout.row(Shapes.COUNT) + index];
    }
  }

  /** Returns the weights that come with the game. */
  public static Weights shipped() {
    return Shipped.WEIGHTS;
  }

  /** Reads a weights file. */
  public static Weights read(Path file) throws IOException {
    try (InputStream bytes = Files.newInputStream(file)) {
      return read(bytes);
    }
  }

  private static Weights read(InputStream file) throws IOException {
    DataInputStream data = new DataInputStream(file);
    if (data.readInt() != VERSION) {
      throw new IOException("Not a weights file of version " + VERSION);
    }
    String origin = data.readUTF();
    byte[] bytes = new byte[Short.BYTES * Layout.SIZE];
    data.readFully(bytes);
    short[] values = new short[Layout.SIZE];
    ByteBuffer.wrap(bytes).asShortBuffer().get(values);
    return new Weights(values, origin);
  }

  /** Writes a weights file. */
  public void write(Path file) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(Short.BYTES * Layout.SIZE);
    bytes.asShortBuffer().put(values);
    try (DataOutputStream data = new DataOutputStream(Files.newOutputStream(file))) {
      data.writeInt(VERSION);
      data.writeUTF(origin);
      data.write(bytes.array());
    }
  }

  /** Returns the command that made these weights. */
  public String origin() {
    return origin;
  }

  /** Returns whether a network was trained; the first generations have only the table. */
  public boolean hasNetwork() {
    return Arrays.stream(heads).anyMatch(weight -> weight != 0);
  }

  private static final class Shipped {
    static final Weights WEIGHTS = load();

    private static Weights load() {
      try (InputStream file = Weights.class.getResourceAsStream("weights.bin")) {
        return read(Objects.requireNonNull(file));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
