package gomoku.tools.load;

import gomoku.rules.Board;
import gomoku.rules.Point;

/** A stone, and the board on which it was placed. */
record Placement(Board before, Point point) {}
