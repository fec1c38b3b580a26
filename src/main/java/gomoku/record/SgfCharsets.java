package gomoku.record;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Decodes a file once: each SGF game in the charset that it names, and all else in one other. Bytes
 * that do not fit are noted in the source, so that they cost only the game that holds them.
 */
final class SgfCharsets {
  private static final Pattern CHARSET =
      Pattern.compile("(?i)[;\\]]\\s*+CA\\s*+\\[\\s*+([a-z0-9][\\w.:+-]*+)\\s*+]");

  /** Looking up a name that Java does not know is slow. */
  private static final int MAX_NAMES = 100;

  private final Map<String, Decoding> decodings = new HashMap<>();
  private final Decoding fallback;
  private final ByteBuffer input;
  private final CharBuffer output;
  private final Source source;

  /** The bytes as characters, in which SGF's own syntax can be found. */
  private final String raw;

  private SgfCharsets(String name, int firstLine, byte[] bytes, Decoding fallback) {
    this.fallback = fallback;
    input = ByteBuffer.wrap(bytes);
    output = CharBuffer.allocate(bytes.length);
    source = new Source(name, output, firstLine);
    raw = new String(bytes, ISO_8859_1);
  }

  static Source decode(String name, int firstLine, byte[] bytes, Decoding fallback) {
    return new SgfCharsets(name, firstLine, bytes, fallback).decode();
  }

  private Source decode() {
    Matcher game = SgfCollection.GAME_START.matcher(raw);
    Matcher named = CHARSET.matcher(raw);
    Matcher root = SgfCollection.ROOT.matcher(raw);
    boolean isNamed = !PsqReader.HEADER.matcher(raw).lookingAt() && named.find();
    int nextRoot = 0;
    for (int end = 0; isNamed && game.find(end); ) {
      decodeUnnamed(game.start());
      // A game that is cut off must neither lend its charset to the next, nor borrow one.
      if (nextRoot <= game.start()) {
        nextRoot = root.find(game.end()) ? root.start() : raw.length();
      }
      isNamed = named.start() > game.start() || named.find(game.start());
      boolean isOwn = isNamed && named.start() < nextRoot && isOpen(game.start(), named.start());
      end = decodeGame(isOwn ? decoding(named.group(1)) : fallback, nextRoot);
    }
    decodeUnnamed(raw.length());
    output.flip();
    return source;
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
  private int decodeGame(Decoding decoding, int limit) {
    CharsetDecoder decoder = decoding.charset().newDecoder();
    Brackets brackets = new Brackets(0);
    int end = input.position();
    boolean isClosed = false;
    while (!isClosed && end < limit) {
      do {
        end++;
      } while (end < limit && raw.charAt(end - 1) != ')');
      int seen = output.position();
      decodeTo(end, end == limit, decoder, decoding);
      while (!isClosed && seen < output.position()) {
        isClosed = brackets.closes(output.get(seen++));
      }
    }
    return end;
  }

  private void decodeUnnamed(int end) {
    decodeTo(end, true, fallback.charset().newDecoder(), fallback);
  }

  private void decodeTo(int end, boolean isLast, CharsetDecoder decoder, Decoding decoding) {
    CoderResult result = decoder.decode(input.limit(end), output, isLast);
    while (result.isError()) {
      source.addMisfit(output.position(), decoding);
      output.put(SafeText.REPLACEMENT);
      result = decoder.decode(input.position(input.position() + result.length()), output, isLast);
    }
  }

  private Decoding decoding(String name) {
    return decodings.size() < MAX_NAMES
        ? decodings.computeIfAbsent(name, fallback::orNamed)
        : decodings.getOrDefault(name, fallback);
  }
}
