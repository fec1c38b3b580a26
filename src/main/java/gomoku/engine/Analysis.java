package gomoku.engine;

import java.util.List;

/**
 * What a search has found.
 *
 * @param lines the best moves, best first; never empty
 * @param depth the nominal depth reached, in plies
 * @param nodes the positions visited
 * @param millis the time taken
 */
public record Analysis(List<Line> lines, int depth, long nodes, long millis) {
  /** Copies the lines. */
  public Analysis {
    lines = List.copyOf(lines);
  }

  /** Returns the best line. */
  public Line best() {
    return lines.get(0);
  }
}
