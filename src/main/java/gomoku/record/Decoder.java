package gomoku.record;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Decodes a file once, in the charset that its SGF header names, or else as UTF-8. */
final class Decoder {
  private static final int HEADER_BYTES = 65_536;
  private static final Pattern CHARSET =
      Pattern.compile("(?i)[;\\]]\\s*+CA\\s*+\\[\\s*+([a-z0-9][\\w.:+-]*+)\\s*+]");

  private Decoder() {}

  static CharBuffer decode(byte[] bytes) {
    return charset(bytes).decode(ByteBuffer.wrap(bytes));
  }

  private static Charset charset(byte[] bytes) {
    String header = new String(bytes, 0, Math.min(bytes.length, HEADER_BYTES), ISO_8859_1);
    Matcher named = CHARSET.matcher(header);
    if (!named.find()
        || PsqReader.HEADER.matcher(header).lookingAt()
        || !Charset.isSupported(named.group(1))) {
      return UTF_8;
    }
    // A name that could be read as ASCII is false if it is that of, say, UTF-16.
    Charset charset = Charset.forName(named.group(1));
    String property = named.group();
    return new String(property.getBytes(ISO_8859_1), charset).equals(property) ? charset : UTF_8;
  }
}
