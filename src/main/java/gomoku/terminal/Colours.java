package gomoku.terminal;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How many colours a terminal shows. */
public enum Colours {
  /** Bold, underline and reverse only. */
  NONE,
  /** The eight ANSI colours. */
  BASIC,
  /** The 256 colours of xterm. */
  FULL,
  /** Those, and any mix of red, green and blue. */
  TRUE;

  private static final List<String> TRUE_TERMINALS =
      List.of(
          "direct",
          "truecolor",
          "kitty",
          "alacritty",
          "foot",
          "wezterm",
          "ghostty",
          "iterm",
          "contour");

  private static final List<String> FULL_TERMINALS =
      List.of("256", "windows", "vte", "gnome", "konsole", "mintty");

  /** Judges by the values of {@code TERM} and {@code NO_COLOR}, each null when it is not set. */
  static Colours of(@Nullable String term, @Nullable String noColor) {
    if (term == null || (noColor != null && !noColor.isEmpty())) {
      return NONE;
    }
    String name = term.toLowerCase(Locale.ROOT);
    if (name.endsWith("-mono") || name.endsWith("-m")) {
      return NONE;
    }
    for (String part : TRUE_TERMINALS) {
      if (name.contains(part)) {
        return TRUE;
      }
    }
    for (String part : FULL_TERMINALS) {
      if (name.contains(part)) {
        return FULL;
      }
    }
    // DEC's own terminals, from the VT52 on, had none.
    return name.startsWith("vt") && !name.contains("color") ? NONE : BASIC;
  }
}
