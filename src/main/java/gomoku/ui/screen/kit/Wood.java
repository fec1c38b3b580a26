package gomoku.ui.screen.kit;

import gomoku.terminal.Colours;
import gomoku.terminal.Style;
import java.util.List;
import java.util.Map;

/**
 * The colours of the drawn board, each given as {@code 0xRRGGBB} and shown as well as it can be.
 */
final class Wood {
  static final int BOARD = 0xD4A35C;
  static final int LINE = 0x94692F;
  static final int BLACK = 0x000000;
  static final int WHITE = 0xFFFFFF;
  static final int RED = 0xC81E1E;
  static final int PINK = 0xFF7A6B;
  static final int GREEN = 0x14733C;
  static final int LIT = 0x35A060;
  static final int BLUE = 0x1450C8;

  /** The nearest of xterm's 256 and of the basic eight. Any other colour is a shade of a stone. */
  private static final Map<Integer, List<Integer>> NEAREST =
      Map.of(
          BOARD, List.of(179, 3),
          LINE, List.of(94, 0),
          BLACK, List.of(16, 0),
          WHITE, List.of(231, 7),
          RED, List.of(160, 1),
          PINK, List.of(210, 1),
          GREEN, List.of(28, 2),
          LIT, List.of(35, 2),
          BLUE, List.of(26, 4));

  private static final int FIRST_GREY = 232;
  private static final int GREYS = 24;

  /**
   * Of the 256, those between the wood and each stone, for an edge with this much more red than
   * blue.
   */
  private static final int DARK_EDGE = 137;

  private static final int LIGHT_EDGE = 223;
  private static final int EDGE_WARMTH = 45;

  private Wood() {}

  static Style style(int colour, int behind, Colours colours) {
    return switch (colours) {
      case NONE -> Style.PLAIN;
      case TRUE -> Style.PLAIN.inRgb(colour, behind);
      default -> Style.PLAIN.in(nearest(colour, colours)).on(nearest(behind, colours));
    };
  }

  private static int nearest(int colour, Colours colours) {
    List<Integer> known = NEAREST.get(colour);
    if (known != null) {
      return known.get(colours == Colours.BASIC ? 1 : 0);
    }
    int green = (colour >> 8) & 255;
    if (colours == Colours.BASIC) {
      return green < 128 ? 0 : 7;
    }
    boolean showsWood = (colour >> 16) - (colour & 255) > EDGE_WARMTH;
    if (showsWood && green > 100) {
      return green < 163 ? DARK_EDGE : LIGHT_EDGE;
    }
    return green / 10 < GREYS ? FIRST_GREY + green / 10 : nearest(WHITE, colours);
  }
}
