package gomoku.terminal;

import com.googlecode.lanterna.SGR;
import com.googlecode.lanterna.TextCharacter;
import com.googlecode.lanterna.TextColor;
import java.util.EnumSet;
import org.jspecify.annotations.Nullable;

/**
 * How text looks. Keep styles in constants: each makes its common cells once, so that all the
 * screens of a server share them and a frame allocates none.
 */
public final class Style {
  /** The terminal's own colours. */
  public static final Style PLAIN =
      new Style(TextColor.ANSI.DEFAULT, TextColor.ANSI.DEFAULT, EnumSet.noneOf(SGR.class));

  private static final int ASCII = 128;

  private final TextColor foreground;
  private final TextColor background;
  private final EnumSet<SGR> effects;

  // Filled without a lock: a cell is immutable, so at worst two threads make the same one.
  private final @Nullable TextCharacter[] narrow = new TextCharacter[ASCII + Text.SHAPES];

  private Style(TextColor foreground, TextColor background, EnumSet<SGR> effects) {
    this.foreground = foreground;
    this.background = background;
    this.effects = effects;
  }

  /** Returns this in one of xterm's 256 colours, of which 0 to 7 are the basic ones. */
  public Style in(int colour) {
    return new Style(colour(colour), background, effects);
  }

  /** Returns this on a background of one of xterm's 256 colours. */
  public Style on(int colour) {
    return new Style(foreground, colour(colour), effects);
  }

  /** Returns this in one true colour on another, each as {@code 0xRRGGBB}. */
  public Style inRgb(int colour, int behind) {
    return new Style(rgb(colour), rgb(behind), effects);
  }

  public Style bold() {
    return with(SGR.BOLD);
  }

  public Style underlined() {
    return with(SGR.UNDERLINE);
  }

  public Style reversed() {
    return with(SGR.REVERSE);
  }

  TextCharacter cell(char character) {
    int index = character < ASCII ? character : ASCII + character - Text.FIRST_SHAPE;
    TextCharacter cell = narrow[index];
    if (cell == null) {
      cell = new AsciiCell(character, foreground, background, effects);
      narrow[index] = cell;
    }
    return cell;
  }

  TextCharacter[] cells(String text) {
    return TextCharacter.fromString(text, foreground, background, effects);
  }

  private Style with(SGR effect) {
    EnumSet<SGR> more = EnumSet.copyOf(effects);
    more.add(effect);
    return new Style(foreground, background, more);
  }

  private static TextColor rgb(int colour) {
    return new TextColor.RGB(colour >> 16, (colour >> 8) & 255, colour & 255);
  }

  private static TextColor colour(int number) {
    return number < 8 ? TextColor.ANSI.values()[number] : new TextColor.Indexed(number);
  }
}
