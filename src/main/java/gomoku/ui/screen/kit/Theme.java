package gomoku.ui.screen.kit;

import gomoku.terminal.Colours;
import gomoku.terminal.Style;
import gomoku.ui.page.Ink;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;

/**
 * A look: a set of colours, and whether the board is drawn or typed. Text keeps the terminal's
 * background, so the colours are middle tones that read on both light and dark; and no theme says
 * anything that the characters do not.
 */
public enum Theme {
  CLASSIC(new Palette(167, 37, 71, 172, 69, 244), new Palette(1, 6, 2, 5, -1, -1)),
  /** Lines and round stones, in the colours of {@link Wood}. */
  STONES(new Palette(167, 37, 71, 167, 172, 244), new Palette(1, 6, 2, 5, -1, -1)),
  WOOD(new Palette(167, 37, 71, 172, 137, 244), new Palette(1, 6, 2, 5, -1, -1)),
  /** Orange against blue, which every common kind of colour blindness keeps apart. */
  COLOUR_BLIND(new Palette(166, 33, 33, 166, -1, 244), new Palette(5, 6, 6, 5, -1, -1)),
  PLAIN(Palette.NONE, Palette.NONE);

  /** Colour numbers, with -1 for the terminal's own. */
  private record Palette(int x, int o, int good, int warning, int accent, int faint) {
    static final Palette NONE = new Palette(-1, -1, -1, -1, -1, -1);

    /** A colour that is neither side's. */
    int lit() {
      return good == o ? -1 : good;
    }
  }

  // Nothing changes these maps once they are built.
  @SuppressWarnings("ImmutableEnumChecker")
  private final Map<Ink, Style> full;

  @SuppressWarnings("ImmutableEnumChecker")
  private final Map<Ink, Style> basic;

  Theme(Palette fullPalette, Palette basicPalette) {
    full = styles(fullPalette);
    basic = styles(basicPalette);
    if (name().equals("WOOD")) {
      varnish(full, Style.PLAIN.on(137), 58, 16, 231, 88, 22);
      varnish(basic, Style.PLAIN.on(3), 0, 0, 4, 1, 0);
    }
  }

  /** The theme with this name, or the classic one. */
  public static Theme named(String name) {
    for (Theme theme : values()) {
      if (theme.toString().equalsIgnoreCase(name)) {
        return theme;
      }
    }
    return CLASSIC;
  }

  /** Whether it draws with lines and blocks, which ASCII does not have. */
  public boolean isDrawn() {
    return this == STONES;
  }

  Style style(Ink ink, Colours colours) {
    Map<Ink, Style> styles =
        switch (colours) {
          case NONE -> PLAIN.basic;
          case BASIC -> basic;
          case FULL, TRUE -> full;
        };
    return styles.getOrDefault(ink, Style.PLAIN);
  }

  /** The name as it is shown and stored, such as {@code colour-blind}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private static Map<Ink, Style> styles(Palette palette) {
    Map<Ink, Style> styles = new EnumMap<>(Ink.class);
    Style x = in(palette.x()).bold();
    Style o = in(palette.o()).bold();
    styles.put(Ink.FAINT, in(palette.faint()));
    styles.put(Ink.STRONG, Style.PLAIN.bold());
    styles.put(Ink.KEY, in(palette.accent()).bold());
    styles.put(Ink.SELECTED, in(palette.accent()).reversed());
    styles.put(Ink.GOOD, in(palette.good()).bold());
    styles.put(Ink.WARNING, in(palette.warning()).bold());
    styles.put(Ink.X, x);
    styles.put(Ink.O, o);
    styles.put(Ink.GRID, in(palette.faint()));
    styles.put(Ink.X_STONE, x);
    styles.put(Ink.O_STONE, o);
    styles.put(Ink.X_TILE, x.reversed());
    // With no colour to tell tiles apart, only x is solid, like a black stone.
    styles.put(Ink.O_TILE, palette.o() < 0 ? o : o.reversed());
    styles.put(Ink.LIT, in(palette.lit()).bold().underlined().reversed());
    styles.put(Ink.CURSOR, Style.PLAIN.bold());
    styles.put(Ink.DANGER, in(palette.warning()).bold());
    styles.put(Ink.ADVICE, in(palette.good()).bold());
    return styles;
  }

  private static void varnish(
      Map<Ink, Style> styles, Style wood, int grid, int x, int o, int danger, int advice) {
    styles.put(Ink.GRID, wood.in(grid).bold());
    styles.put(Ink.X_STONE, wood.in(x).bold());
    styles.put(Ink.O_STONE, wood.in(o).bold());
    styles.put(Ink.X_TILE, wood.in(x).bold().reversed());
    styles.put(Ink.O_TILE, wood.in(o).bold().reversed());
    styles.put(Ink.LIT, wood.in(danger).bold().reversed());
    styles.put(Ink.CURSOR, wood.in(4).bold());
    styles.put(Ink.DANGER, wood.in(danger).bold());
    styles.put(Ink.ADVICE, wood.in(advice).bold());
  }

  private static Style in(int colour) {
    return colour < 0 ? Style.PLAIN : Style.PLAIN.in(colour);
  }
}
