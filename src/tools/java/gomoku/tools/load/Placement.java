package gomoku.tools.load;

import gomoku.rules.Board;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import java.util.BitSet;

/** A stone, and the board on which it was placed, kept small because a run has so many. */
record Placement(BitSet before, Point point) {
  static Placement on(Board board, Point point) {
    BitSet stones = new BitSet();
    for (Stone side : Stone.values()) {
      for (Point stone : board.stones(side)) {
        stones.set(2 * (stone.column() * board.size() + stone.row()) + side.ordinal());
      }
    }
    return new Placement(stones, point);
  }
}
