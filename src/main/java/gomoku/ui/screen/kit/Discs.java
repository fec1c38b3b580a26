package gomoku.ui.screen.kit;

import gomoku.rules.Board;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import gomoku.terminal.Colours;
import gomoku.terminal.Style;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Shades large stones. A crossing of the grid lies in the middle of a cell, so a disc is centred
 * there by splitting cells into halves and quarters, each of which has room for two colours.
 */
final class Discs {
  /** One character of a picture. */
  record Cell(String glyph, Style style) {}

  /** As a share of the distance between two points. */
  private static final double RADIUS = 0.455;

  /** By the quarters that are filled: 1 top left, 2 top right, 4 bottom left, 8 bottom right. */
  private static final String BLOCKS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

  /** Half blocks come first, and win a tie. */
  private static final int[] SPLITS = {3, 12, 5, 1, 2, 4, 8, 6};

  /** Samples across a quarter, where the terminal has the colours to smooth an edge. */
  private static final int SMOOTH = 4;

  private static final Map<Integer, Optional<Cell>> CELLS = new ConcurrentHashMap<>();

  private final int scale;
  private final Colours colours;

  Discs(int scale, Colours colours) {
    this.scale = scale;
    this.colours = colours;
  }

  /** The colour at a stone's middle, on which a label can stand. */
  static int face(Stone stone) {
    return grey(stone, 0, 0);
  }

  /**
   * What a cell shows of the stones on the four points around it; empty if it shows none.
   *
   * @param corner the top left of those points
   * @param across cells to the right of that point
   * @param down cells below it
   */
  Optional<Cell> cell(Board board, Point corner, int across, int down) {
    @Nullable Stone[] stones = new Stone[4];
    int key = 0;
    for (int index = 0; index < stones.length; index++) {
      Stone stone = board.at(new Point(corner.column() + index % 2, corner.row() - index / 2));
      stones[index] = stone;
      key = 3 * key + (stone == null ? 0 : 1 + stone.ordinal());
    }
    if (key == 0) {
      return Optional.empty();
    }
    key = (((key * 4 + colours.ordinal()) * 16 + scale) * 16 + across) * 16 + down;
    return CELLS.computeIfAbsent(key, unused -> paint(stones, across, down));
  }

  private Optional<Cell> paint(@Nullable Stone[] stones, int across, int down) {
    int[] quarters = new int[4];
    for (int index = 0; index < quarters.length; index++) {
      quarters[index] =
          quarter(stones, across + (index % 2 - 1) / 2.0, down + (index / 2 - 1) / 2.0);
    }
    if (Arrays.stream(quarters).allMatch(colour -> colour == Wood.BOARD)) {
      return Optional.empty();
    }
    int best = SPLITS[0];
    for (int split : SPLITS) {
      best = error(quarters, split) < error(quarters, best) ? split : best;
    }
    Style style = Wood.style(shared(quarters, best), shared(quarters, ~best), colours);
    return Optional.of(new Cell(BLOCKS.substring(best, best + 1), style));
  }

  /** The colour of the quarter whose top left is so many cells from the corner's crossing. */
  private int quarter(@Nullable Stone[] stones, double left, double top) {
    int side = colours == Colours.BASIC ? 1 : SMOOTH;
    int[] samples = new int[side * side];
    int covered = 0;
    for (int index = 0; index < samples.length; index++) {
      int line = index / side;
      double x = (left + (index % side + 0.5) / side / 2) / (2 * scale);
      double y = (top + (line + 0.5) / side / 2) / scale;
      samples[index] = sample(stones, x, y);
      covered += samples[index] == Wood.BOARD ? 0 : 1;
    }
    // A faint edge is not worth the piece of the grid that it would hide.
    return 3 * covered < samples.length ? Wood.BOARD : mean(samples, -1);
  }

  private static int sample(@Nullable Stone[] stones, double x, double y) {
    int column = x < 0.5 ? 0 : 1;
    int row = y < 0.5 ? 0 : 1;
    Stone stone = stones[2 * row + column];
    double right = (x - column) / RADIUS;
    double below = (y - row) / RADIUS;
    return stone == null || right * right + below * below > 1
        ? Wood.BOARD
        : grey(stone, right, below);
  }

  /** The light falls from the top left. */
  private static int grey(Stone stone, double right, double below) {
    double fromShine = Math.hypot(right + 0.4, below + 0.45);
    double level =
        stone == Stone.X
            ? 14 + 84 * Math.exp(-2.6 * fromShine * fromShine)
            : 255 - 26 * fromShine * fromShine;
    return 0x010101 * (int) level;
  }

  private static int error(int[] quarters, int split) {
    int error = 0;
    for (int index = 0; index < quarters.length; index++) {
      int shown = shared(quarters, ((split >> index) & 1) == 1 ? split : ~split);
      for (int shift = 0; shift < 24; shift += 8) {
        int gap = ((quarters[index] >> shift) & 255) - ((shown >> shift) & 255);
        error += gap * gap;
      }
    }
    return error;
  }

  /** The one colour that some quarters get. Bare wood stays bare, or stones would have a halo. */
  private static int shared(int[] quarters, int chosen) {
    for (int index = 0; index < quarters.length; index++) {
      if (((chosen >> index) & 1) == 1 && quarters[index] == Wood.BOARD) {
        return Wood.BOARD;
      }
    }
    return mean(quarters, chosen);
  }

  /** The mean of the colours whose bits are set. */
  private static int mean(int[] all, int chosen) {
    int mean = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int sum = 0;
      int count = 0;
      for (int index = 0; index < all.length; index++) {
        sum += ((chosen >> index) & 1) * ((all[index] >> shift) & 255);
        count += (chosen >> index) & 1;
      }
      mean |= (sum / count) << shift;
    }
    return mean;
  }
}
