package gomoku.terminal;

import com.googlecode.lanterna.SGR;
import com.googlecode.lanterna.TextCharacter;
import com.googlecode.lanterna.TextColor;
import java.util.EnumSet;
import org.jspecify.annotations.Nullable;

/**
 * A cell that knows that it is one column wide. Lanterna asks that of every cell in every frame,
 * and its own answer, from the Unicode tables, costs more than all the rest of the drawing.
 */
final class AsciiCell extends TextCharacter {
  @SuppressWarnings("deprecation") // The only constructors open to a subclass are deprecated.
  AsciiCell(char character, TextColor foreground, TextColor background, EnumSet<SGR> effects) {
    super(character, foreground, background, effects);
  }

  @Override
  public boolean isDoubleWidth() {
    return false;
  }

  /** A plain space has to equal Lanterna's blank cell, or a full redraw would send every one. */
  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof TextCharacter cell
            && getCharacterString().equals(cell.getCharacterString())
            && getForegroundColor().equals(cell.getForegroundColor())
            && getBackgroundColor().equals(cell.getBackgroundColor())
            && getModifiers().equals(cell.getModifiers()));
  }

  @Override
  public int hashCode() {
    return super.hashCode();
  }
}
