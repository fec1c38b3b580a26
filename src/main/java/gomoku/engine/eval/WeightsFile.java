package gomoku.engine.eval;

import static gomoku.engine.eval.Layout.BLOCK;
import static gomoku.engine.eval.Layout.HIDDEN;

import gomoku.engine.pattern.ShapeIndex;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UTFDataFormatException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The weights on disk: a version, the command that made them, the numbers of channels, hidden units
 * and seats, and then big-endian shorts in the order of {@link Layout}.
 */
final class WeightsFile {
  private static final int VERSION = 2;

  /** Version 1 stated no shape. It had one block, and no links, emphasis or seat for Caro. */
  private static final int OLD_SEATS = 4;

  private WeightsFile() {}

  static Weights read(Path file) throws IOException {
    try (InputStream bytes = Files.newInputStream(file)) {
      return read(bytes);
    }
  }

  static Weights read(InputStream file) throws IOException {
    DataInputStream data = new DataInputStream(file);
    try {
      int version = data.readInt();
      if (version != 1 && version != VERSION) {
        throw new IOException("it is not a weights file of version 1 or " + VERSION);
      }
      String origin = data.readUTF();
      Weights weights = version == 1 ? readFirstVersion(data, origin) : readShaped(data, origin);
      if (data.read() != -1) {
        throw new IOException("it goes on past its last weight");
      }
      return weights;
    } catch (EOFException | UTFDataFormatException e) {
      throw new IOException("it is cut short or damaged", e);
    }
  }

  static void write(Weights weights, Path file) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(Short.BYTES * weights.values.length);
    bytes.asShortBuffer().put(weights.values);
    try (DataOutputStream data = new DataOutputStream(Files.newOutputStream(file))) {
      data.writeInt(VERSION);
      data.writeUTF(weights.origin());
      data.writeInt(weights.layout().channels());
      data.writeInt(HIDDEN);
      data.writeInt(Layout.SEATS);
      data.write(bytes.array());
    }
  }

  private static Weights readShaped(DataInputStream data, String origin) throws IOException {
    int channels = data.readInt();
    if (data.readInt() != HIDDEN || data.readInt() != Layout.SEATS || !Layout.allows(channels)) {
      throw new IOException("its network has a shape that this engine cannot run");
    }
    Layout layout = new Layout(channels);
    short[] values = new short[layout.size()];
    shorts(data, values.length).get(values);
    return new Weights(layout, values, origin);
  }

  /** Caro takes the standard rule's weights, and a seat's two stances take its one head. */
  private static Weights readFirstVersion(DataInputStream data, String origin) throws IOException {
    Layout layout = new Layout(BLOCK);
    short[] values = new short[layout.size()];
    ShortBuffer rows = shorts(data, ShapeIndex.COUNT * BLOCK);
    for (int index = 0; index < rows.capacity(); index++) {
      values[layout.row(0) + index] = rows.get(Weights.lane(index));
    }
    for (int seat = 0; seat < OLD_SEATS; seat++) {
      shorts(data, (BLOCK + 2) * HIDDEN)
          .get(values, layout.head(2 * seat) + HIDDEN, BLOCK * HIDDEN)
          .get(values, layout.head(2 * seat), HIDDEN)
          .get(values, layout.output(2 * seat), HIDDEN);
      copy(values, layout.head(2 * seat), layout.head(2 * seat + 1), layout.head(2 * seat + 1));
    }
    int tables = Layout.table(OLD_SEATS);
    int policies = 2 * OLD_SEATS * Layout.POLICY_SIZE;
    shorts(data, tables + policies).get(values, 0, tables).get(values, Layout.policy(0), policies);
    copy(values, layout.head(2), layout.head(4), layout.head(2 * OLD_SEATS));
    copy(values, Layout.table(1), Layout.table(2), Layout.table(OLD_SEATS));
    copy(values, Layout.policy(2), Layout.policy(4), Layout.policy(2 * OLD_SEATS));
    return new Weights(layout, values, origin);
  }

  private static void copy(short[] values, int from, int end, int to) {
    System.arraycopy(values, from, values, to, end - from);
  }

  private static ShortBuffer shorts(DataInputStream data, int count) throws IOException {
    byte[] bytes = new byte[Short.BYTES * count];
    data.readFully(bytes);
    return ByteBuffer.wrap(bytes).asShortBuffer();
  }
}
