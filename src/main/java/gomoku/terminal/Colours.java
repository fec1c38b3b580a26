package gomoku.terminal;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** How many colours a terminal shows. */
public enum Colours {
  /** Bold, underline and reverse only. */
  NONE,
  /** The eight ANSI colours. */
  BASIC,
  /** The 256 colours of xterm. */
  FULL;

  private static final List<String> FULL_TERMINALS =
      List.of("256", "direct", "kitty", "alacritty", "foot", "wezterm", "ghostty", "windows");

  /** Judges by the values of {@code TERM} and {@code NO_COLOR}, each null when it is not set. */
  public static Colours of(@Nullable String term, @Nullable String noColor) {
    if (term == null
        || term.startsWith("vt")
        || term.endsWith("-mono")
        || (noColor != null && !noColor.isEmpty())) {
      return NONE;
    }
    for (String name : FULL_TERMINALS) {
      if (term.contains(name)) {
        return FULL;
      }
    }
    return BASIC;
  }
}
