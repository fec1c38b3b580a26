package gomoku.terminal;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * A screenful of cells, counted row by row from the top left. A cell is one number, so that a frame
 * allocates nothing and the collector has nothing to trace in a server's thousands of screens.
 */
final class Grid {
  /** Below its style a cell has one of these, or a character of ASCII, or a shape's place. */
  private static final int FIRST_SHAPE = 128;

  private static final int OTHER = FIRST_SHAPE + Text.SHAPES;
  private static final int RIGHT_HALF = OTHER + 1;

  private static final int CHARACTER_BITS = Long.SIZE - Style.BITS;
  private static final long CHARACTER = (1 << CHARACTER_BITS) - 1;

  private final long[] cells;

  /** The character of each cell that is marked as another. */
  private final Map<Integer, String> others = new HashMap<>();

  Grid(Size size) {
    cells = new long[size.columns() * size.rows()];
    blank();
  }

  void blank() {
    Arrays.fill(cells, ' ');
    others.clear();
  }

  /** Draws the first so many characters of a text that {@link Text#isNarrow}. */
  void putNarrow(int at, String text, int count, Style style) {
    makeRoom(at, count);
    long styled = style.bits() << CHARACTER_BITS;
    for (int index = 0; index < count; index++) {
      char next = text.charAt(index);
      cells[at + index] =
          styled | (next < FIRST_SHAPE ? next : FIRST_SHAPE + next - Text.FIRST_SHAPE);
    }
  }

  /** Draws any one character, with its marks, that takes one column or two. */
  void put(int at, String character, int width, Style style) {
    if (Text.isNarrow(character)) {
      putNarrow(at, character, 1, style);
      return;
    }
    makeRoom(at, width);
    long styled = style.bits() << CHARACTER_BITS;
    cells[at] = styled | OTHER;
    others.put(at, character);
    if (width == 2) {
      cells[at + 1] = styled | RIGHT_HALF;
    }
  }

  /** Returns the first cell, from this one on, in which another grid differs; -1 if none does. */
  int nextDifference(Grid other, int from) {
    for (int at = from; at < cells.length; at++) {
      if (cells[at] != other.cells[at]
          || (code(at) == OTHER && !Objects.equals(others.get(at), other.others.get(at)))) {
        return at;
      }
    }
    return -1;
  }

  void copyCell(Grid source, int at) {
    cells[at] = source.cells[at];
    if (code(at) == OTHER) {
      others.put(at, source.character(at));
    }
  }

  /** Returns what a cell shows, which is nothing for the right half of a wide character. */
  String character(int at) {
    int code = code(at);
    if (code >= OTHER) {
      return code == OTHER ? Objects.requireNonNull(others.get(at)) : "";
    }
    return Character.toString(code < FIRST_SHAPE ? code : Text.FIRST_SHAPE + code - FIRST_SHAPE);
  }

  Style style(int at) {
    return new Style(cells[at] >>> CHARACTER_BITS);
  }

  private int code(int at) {
    return (int) (cells[at] & CHARACTER);
  }

  /** A wide character that loses one half leaves a space in the other. */
  private void makeRoom(int at, int width) {
    if (others.isEmpty()) {
      return;
    }
    if (code(at) == RIGHT_HALF) {
      erase(at - 1);
    }
    if (at + width < cells.length && code(at + width) == RIGHT_HALF) {
      erase(at + width);
    }
  }

  private void erase(int at) {
    cells[at] = (cells[at] & ~CHARACTER) | ' ';
  }
}
