package gomoku.record;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * XML as the parser is given it: within one more root, so that a few elements cut from a file are a
 * document too, and held to limits that the parser lacks.
 */
final class XmlText extends Reader {
  /** The parser holds a whole attribute or remark in memory. */
  private static final int MAX_BETWEEN_ELEMENTS = 1 << 20;

  private final Deque<Reader> parts;
  private long total;
  private long atLastElement;

  XmlText(String head, Reader rest) {
    parts =
        new ArrayDeque<>(
            List.of(new StringReader("<file>" + head), rest, new StringReader("</file>")));
  }

  void sawElement() {
    atLastElement = total;
  }

  boolean isTooLarge() {
    return total > RecordBytes.MAX_STREAMED;
  }

  boolean hasTooLongAText() {
    return total - atLastElement > MAX_BETWEEN_ELEMENTS;
  }

  @Override
  public int read(char[] into, int offset, int most) throws IOException {
    while (!parts.isEmpty() && !isTooLarge() && !hasTooLongAText()) {
      int count = parts.element().read(into, offset, most);
      if (count >= 0) {
        total += count;
        return count;
      }
      parts.remove();
    }
    return -1;
  }

  @Override
  public void close() {
    parts.clear();
  }
}
