package gomoku.terminal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.googlecode.lanterna.SGR;
import com.googlecode.lanterna.TextColor;
import java.util.EnumSet;
import java.util.Set;
import java.util.StringJoiner;

/** The colours and effects in which a terminal writes, and the shortest code that changes them. */
final class Pen {
  final Set<SGR> effects = EnumSet.noneOf(SGR.class);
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

  /** Becomes like another pen, and returns the escape code for that, if it takes one. */
  String changeTo(Pen wanted) {
    StringJoiner codes = new StringJoiner(";", "\033[", "m").setEmptyValue("");
    // A VT100 cannot turn off one effect alone; and a reset is the shortest way back to plain.
    if (!wanted.effects.containsAll(effects) || (wanted.isPlain() && !isPlain())) {
      codes.add("0");
      reset();
    }
    for (SGR effect : wanted.effects) {
      if (effects.add(effect)) {
        codes.add(code(effect));
      }
    }
    if (!foreground.equals(wanted.foreground)) {
      foreground = wanted.foreground;
      codes.add("3" + code(foreground));
    }
    if (!background.equals(wanted.background)) {
      background = wanted.background;
      codes.add("4" + code(background));
    }
    return codes.toString();
  }

  private static String code(SGR effect) {
    return switch (effect) {
      case BOLD -> "1";
      case UNDERLINE -> "4";
      case REVERSE -> "7";
      default -> throw new IllegalArgumentException("No style is " + effect);
    };
  }

  /** What follows the 3 of a foreground, or the 4 of a background. */
  private static String code(TextColor colour) {
    // Lanterna writes the basic colours in the locale's digits, which in Arabic are not a code.
    if (colour instanceof TextColor.ANSI basic) {
      return basic == TextColor.ANSI.DEFAULT ? "9" : Integer.toString(basic.ordinal());
    }
    return new String(colour.getForegroundSGRSequence(), US_ASCII).substring(1);
  }
}
