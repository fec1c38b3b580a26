package gomoku.record;

import static java.nio.charset.CodingErrorAction.REPLACE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Decodes a file once: each SGF game in the charset that it names, and all else in one other. */
final class SgfCharsets {
  private static final Pattern CHARSET =
      Pattern.compile("(?i)[;\\]]\\s*+CA\\s*+\\[\\s*+([a-z0-9][\\w.:+-]*+)\\s*+]");

  /** Looking up a name that Java does not know is slow. */
  private static final int MAX_NAMES = 100;

  private final Map<String, Charset> charsets = new HashMap<>();
  private final Charset fallback;
  private final ByteBuffer input;
  private final CharBuffer output;

  /** The bytes as characters, in which SGF's own syntax can be found. */
  private final String raw;

  private SgfCharsets(byte[] bytes, Charset fallback) {
    this.fallback = fallback;
    input = ByteBuffer.wrap(bytes);
    output = CharBuffer.allocate(bytes.length);
    raw = new String(bytes, ISO_8859_1);
  }

  static CharBuffer decode(byte[] bytes, Charset fallback) {
    return new SgfCharsets(bytes, fallback).decode();
  }

  private CharBuffer decode() {
    Matcher game = SgfCollection.GAME_START.matcher(raw);
    Matcher named = CHARSET.matcher(raw);
    boolean isNamed = !PsqReader.HEADER.matcher(raw).lookingAt() && named.find();
    for (int end = 0; isNamed && game.find(end); ) {
      decodeUnnamed(game.start());
      isNamed = named.start() > game.start() || named.find(game.start());
      boolean isOwn = isNamed && isOpen(game.start(), named.start());
      end = decodeGame(isOwn ? charset(named.group(1)) : fallback);
    }
    decodeUnnamed(raw.length());
    return output.flip();
  }

  private boolean isOpen(int start, int offset) {
    Brackets brackets = new Brackets(0);
    for (int index = start; index < offset; index++) {
      if (brackets.closes(raw.charAt(index))) {
        return false;
      }
    }
    return true;
  }

  /**
   * Returns where the game ends. Only decoded text shows that, since in some charsets a character
   * may end with the byte of "]" or of a backslash.
   */
  private int decodeGame(Charset charset) {
    CharsetDecoder decoder = lenient(charset);
    Brackets brackets = new Brackets(0);
    int end = input.position();
    boolean isClosed = false;
    while (!isClosed && end < raw.length()) {
      int bracket = raw.indexOf(')', end);
      end = bracket < 0 ? raw.length() : bracket + 1;
      int seen = output.position();
      decoder.decode(input.limit(end), output, false);
      while (!isClosed && seen < output.position()) {
        isClosed = brackets.closes(output.get(seen++));
      }
    }
    return end;
  }

  private void decodeUnnamed(int end) {
    lenient(fallback).decode(input.limit(end), output, true);
  }

  private static CharsetDecoder lenient(Charset charset) {
    return charset.newDecoder().onMalformedInput(REPLACE).onUnmappableCharacter(REPLACE);
  }

  private Charset charset(String name) {
    return charsets.size() < MAX_NAMES
        ? charsets.computeIfAbsent(name, unseen -> lookUp(name, fallback))
        : charsets.getOrDefault(name, fallback);
  }

  /** A name that could be read as ASCII is false if it is that of, say, UTF-16. */
  static Charset lookUp(String name, Charset fallback) {
    Charset charset = Charset.isSupported(name) ? Charset.forName(name) : fallback;
    String property = ";CA[" + name + "]";
    return new String(property.getBytes(ISO_8859_1), charset).equals(property) ? charset : fallback;
  }
}
