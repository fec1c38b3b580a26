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

/**
 * Lanterna's terminal on a bare output stream. It holds a frame back for one write, and leaves out
 * the codes that would change nothing, which are half of what a small update costs.
 */
final class StreamTerminal extends ANSITerminal {
  private static final int UNKNOWN = Size.MAX_COLUMNS;

  private final OutputStream out;
  private final EnumSet<SGR> effects = EnumSet.noneOf(SGR.class);
  private StringBuilder frame = new StringBuilder();
  private TextColor foreground = TextColor.ANSI.DEFAULT;
  private TextColor background = TextColor.ANSI.DEFAULT;
  private boolean styleChanged;
  private String sentStyle = "";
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
    foreground = colour;
    styleChanged = true;
  }

  @Override
  public void setBackgroundColor(TextColor colour) {
    background = colour;
    styleChanged = true;
  }

  @Override
  public void enableSGR(SGR effect) {
    styleChanged |= effects.add(effect);
  }

  @Override
  public void disableSGR(SGR effect) {
    styleChanged |= effects.remove(effect);
  }

  @Override
  public void resetColorAndSGR() {
    effects.clear();
    setForegroundColor(TextColor.ANSI.DEFAULT);
    setBackgroundColor(TextColor.ANSI.DEFAULT);
  }

  @Override
  public void flush() throws IOException {
    if (!frame.isEmpty()) {
      byte[] bytes = frame.toString().getBytes(UTF_8);
      frame = new StringBuilder();
      out.write(bytes);
      out.flush();
    }
  }

  // Each style starts from a reset, since a VT100 cannot turn off one effect alone.
  private void sendStyle() {
    if (!styleChanged) {
      return;
    }
    styleChanged = false;
    String style =
        (effects.contains(SGR.BOLD) ? ";1" : "")
            + (effects.contains(SGR.UNDERLINE) ? ";4" : "")
            + (effects.contains(SGR.REVERSE) ? ";7" : "")
            + code(foreground, foreground.getForegroundSGRSequence())
            + code(background, background.getBackgroundSGRSequence());
    if (!style.equals(sentStyle)) {
      sentStyle = style;
      send("\033[0" + style + "m");
    }
  }

  private static String code(TextColor colour, byte[] parameters) {
    return colour == TextColor.ANSI.DEFAULT ? "" : ";" + new String(parameters, US_ASCII);
  }
}
