package gomoku.engine.search;

import gomoku.engine.board.Position;

/** The move lists of every open node, end to end. Each ply has one empty point fewer to list. */
final class MoveStack {
  final int[] moves = new int[Position.MAX_PLY * Position.MAX_PLY / 2];
  int top;
}
