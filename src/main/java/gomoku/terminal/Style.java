package gomoku.terminal;

import java.util.StringJoiner;

/** How text looks: two colours and three effects, in few enough bits to share a cell's number. */
public final class Style {
  /** The terminal's own colours. */
  public static final Style PLAIN = new Style(0);

  /** A colour is 0 for the terminal's own, one more than xterm's number, or this with its RGB. */
  private static final int RGB = 1 << 24;

  private static final int COLOUR_BITS = 25;
  private static final long COLOUR = (1 << COLOUR_BITS) - 1;
  private static final long BOLD = 1L << (2 * COLOUR_BITS);
  private static final long REVERSE = BOLD << 1;
  private static final long UNDERLINE = BOLD << 2;
  private static final long EFFECTS = BOLD | REVERSE | UNDERLINE;

  /** How many of the low bits a style takes. */
  static final int BITS = 2 * COLOUR_BITS + 3;

  private final long bits;

  Style(long bits) {
    this.bits = bits;
  }

  /** Returns this in one of xterm's 256 colours, of which 0 to 7 are the basic ones. */
  public Style in(int colour) {
    return coloured(colour + 1, background());
  }

  /** Returns this on a background of one of xterm's 256 colours. */
  public Style on(int colour) {
    return coloured(foreground(), colour + 1);
  }

  /** Returns this in one true colour on another, each as {@code 0xRRGGBB}. */
  public Style inRgb(int colour, int behind) {
    return coloured(RGB | colour, RGB | behind);
  }

  public Style bold() {
    return new Style(bits | BOLD);
  }

  public Style underlined() {
    return new Style(bits | UNDERLINE);
  }

  public Style reversed() {
    return new Style(bits | REVERSE);
  }

  long bits() {
    return bits;
  }

  /** Returns the escape code that changes a terminal from another style to this one. */
  String codeAfter(Style before) {
    if (bits == before.bits) {
      return "";
    }
    StringJoiner codes = new StringJoiner(";", "\033[", "m");
    // A VT100 cannot turn off one effect alone; and a reset is the shortest way back to plain.
    boolean resets = (before.bits & ~bits & EFFECTS) != 0 || bits == PLAIN.bits;
    if (resets) {
      codes.add("0");
    }
    Style from = resets ? PLAIN : before;
    long added = bits & ~from.bits;
    if ((added & BOLD) != 0) {
      codes.add("1");
    }
    if ((added & REVERSE) != 0) {
      codes.add("7");
    }
    if ((added & UNDERLINE) != 0) {
      codes.add("4");
    }
    if (foreground() != from.foreground()) {
      codes.add("3" + code(foreground()));
    }
    if (background() != from.background()) {
      codes.add("4" + code(background()));
    }
    return codes.toString();
  }

  private int foreground() {
    return (int) (bits & COLOUR);
  }

  private int background() {
    return (int) ((bits >> COLOUR_BITS) & COLOUR);
  }

  private Style coloured(long foreground, long background) {
    return new Style((bits & EFFECTS) | (background << COLOUR_BITS) | foreground);
  }

  private static String code(int colour) {
    if (colour >= RGB) {
      return "8;2;" + ((colour >> 16) & 255) + ";" + ((colour >> 8) & 255) + ";" + (colour & 255);
    }
    return colour == 0 ? "9" : (colour > 8 ? "8;5;" : "") + (colour - 1);
  }
}
