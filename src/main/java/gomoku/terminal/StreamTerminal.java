package gomoku.terminal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.googlecode.lanterna.SGR;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.TextColor;
import com.googlecode.lanterna.input.KeyDecodingProfile;
import com.googlecode.lanterna.terminal.ansi.ANSITerminal;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.EnumSet;
import java.util.List;
import java.util.StringJoiner;

/**
 * Lanterna's terminal on a bare output stream. It holds a frame back for one write, and leaves out
 * the codes that would change nothing, which are half of what a small update costs.
 */
final class StreamTerminal extends ANSITerminal {
  private static final int UNKNOWN = Size.MAX_COLUMNS;

  private final OutputStream out;
  private final Pen wanted = new Pen();
  private final Pen sent = new Pen();
  private StringBuilder frame = new StringBuilder();
  private boolean cursorVisible = true;
  private Size size;
  private int column = UNKNOWN;
  private int row;

  StreamTerminal(OutputStream out, Size size) {
    super(InputStream.nullInputStream(), OutputStream.nullOutputStream(), UTF_8);
    this.out = out;
    this.size = size;
  }

  void resize(Size newSize) {
    size = newSize;
    onResized(findTerminalSize());
  }

  /** Adds control codes or cleaned text to the frame. */
  void send(String text) {
    frame.append(text);
  }

  @Override
  protected KeyDecodingProfile getDefaultKeyDecodingProfile() {
    return List::of;
  }

  @Override
  protected TerminalSize findTerminalSize() {
    return new TerminalSize(size.columns(), size.rows());
  }

  @Override
  protected void writeToTerminal(byte... bytes) {
    send(new String(bytes, US_ASCII));
  }

  @Override
  public void putString(String text) {
    sendStyle();
    send(text);
    // Terminals disagree on the width of other characters, and on what follows the last column.
    column = Text.isPlain(text) && column + 1 < size.columns() ? column + text.length() : UNKNOWN;
  }

  @Override
  public void setCursorPosition(int toColumn, int toRow) throws IOException {
    if (toRow != row || toColumn < column) {
      super.setCursorPosition(toColumn, toRow);
    } else if (toColumn > column) {
      send(toColumn == column + 1 ? "\033[C" : "\033[" + (toColumn - column) + "C");
    }
    column = toColumn;
    row = toRow;
  }

  @Override
  public void clearScreen() throws IOException {
    resetColorAndSGR();
    sendStyle();
    super.clearScreen();
    column = UNKNOWN;
  }

  @Override
  public void setCursorVisible(boolean visible) throws IOException {
    if (visible != cursorVisible) {
      cursorVisible = visible;
      super.setCursorVisible(visible);
    }
  }

  @Override
  public void setForegroundColor(TextColor colour) {
    wanted.foreground = colour;
  }

  @Override
  public void setBackgroundColor(TextColor colour) {
    wanted.background = colour;
  }

  @Override
  public void enableSGR(SGR effect) {
    wanted.effects.add(effect);
  }

  @Override
  public void disableSGR(SGR effect) {
    wanted.effects.remove(effect);
  }

  @Override
  public void resetColorAndSGR() {
    wanted.reset();
  }

  /** Lanterna flushes in mid-frame, and a failure there would leave its state half changed. */
  @Override
  public void flush() {}

  /** Writes the frame. */
  void deliver() throws IOException {
    if (!frame.isEmpty()) {
      byte[] bytes = frame.toString().getBytes(UTF_8);
      frame = new StringBuilder();
      out.write(bytes);
      out.flush();
    }
  }

  private void sendStyle() {
    StringJoiner codes = new StringJoiner(";", "\033[", "m").setEmptyValue("");
    // A VT100 cannot turn off one effect alone; and a reset is the shortest way back to plain.
    if (!wanted.effects.containsAll(sent.effects) || (wanted.isPlain() && !sent.isPlain())) {
      codes.add("0");
      sent.reset();
    }
    for (SGR effect : wanted.effects) {
      if (sent.effects.add(effect)) {
        codes.add(effect == SGR.BOLD ? "1" : effect == SGR.UNDERLINE ? "4" : "7");
      }
    }
    if (!wanted.foreground.equals(sent.foreground)) {
      sent.foreground = wanted.foreground;
      codes.add(new String(sent.foreground.getForegroundSGRSequence(), US_ASCII));
    }
    if (!wanted.background.equals(sent.background)) {
      sent.background = wanted.background;
      codes.add(new String(sent.background.getBackgroundSGRSequence(), US_ASCII));
    }
    send(codes.toString());
  }

  private static final class Pen {
    final EnumSet<SGR> effects = EnumSet.noneOf(SGR.class);
    TextColor foreground = TextColor.ANSI.DEFAULT;
    TextColor background = TextColor.ANSI.DEFAULT;

    void reset() {
      effects.clear();
      foreground = TextColor.ANSI.DEFAULT;
      background = TextColor.ANSI.DEFAULT;
    }

    boolean isPlain() {
      return effects.isEmpty()
          && foreground == TextColor.ANSI.DEFAULT
          && background == TextColor.ANSI.DEFAULT;
    }
  }
}
