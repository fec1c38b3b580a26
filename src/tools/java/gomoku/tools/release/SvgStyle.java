package gomoku.tools.release;

import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** The colours and effects that a terminal's SGR codes have set. Colours are {@code 0xRRGGBB}. */
final class SvgStyle {
  private static final List<Integer> BASIC =
      List.of(0x000000, 0xCD3131, 0x0DBC79, 0xC4A000, 0x2472C8, 0xBC3FBC, 0x11A8CD, 0xE5E5E5);

  private final int ink;
  private final int paper;
  private int foreground;
  private int background;
  private boolean bold;
  private boolean reversed;

  SvgStyle(boolean light) {
    ink = light ? 0x24292F : 0xD8DAE0;
    paper = light ? 0xFFFFFF : 0x1B1D23;
    foreground = ink;
    background = paper;
  }

  int foreground() {
    return reversed ? background : foreground;
  }

  int background() {
    return reversed ? foreground : background;
  }

  boolean isBold() {
    return bold;
  }

  void obey(String parameters) {
    Iterator<Integer> codes =
        Stream.of(parameters.split(";", -1))
            .map(code -> code.isEmpty() ? 0 : Integer.parseInt(code))
            .iterator();
    while (codes.hasNext()) {
      int code = codes.next();
      if (code == 0 || code / 10 == 3) {
        foreground = colour(code, codes, ink);
      }
      if (code == 0 || code / 10 == 4) {
        background = colour(code, codes, paper);
      }
      bold = code == 1 || (bold && code != 0 && code != 22);
      reversed = code == 7 || (reversed && code != 0 && code != 27);
    }
  }

  private static int colour(int code, Iterator<Integer> rest, int usual) {
    if (code == 0 || code % 10 == 9) {
      return usual;
    }
    if (code % 10 < BASIC.size()) {
      return BASIC.get(code % 10);
    }
    return rest.next() == 2
        ? (rest.next() << 16) | (rest.next() << 8) | rest.next()
        : indexed(rest.next());
  }

  private static int indexed(int number) {
    if (number < 16 || number >= 232) {
      return number < 16 ? BASIC.get(number % 8) : 0x010101 * (8 + 10 * (number - 232));
    }
    int cube = number - 16;
    return (level(cube / 36) << 16) | (level(cube / 6 % 6) << 8) | level(cube % 6);
  }

  private static int level(int step) {
    return step == 0 ? 0 : 55 + 40 * step;
  }
}
