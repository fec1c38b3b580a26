package gomoku.engine.board;

import gomoku.engine.pattern.Threat;

/** Lists the moves worth trying where neither side is one stone from five. Fouls are left in. */
public final class Candidates {
  private final Position position;
  private final int[] openFours = new int[Cells.COUNT];

  /** Lists moves in this position, as it changes. */
  public Candidates(Position position) {
    this.position = position;
  }

  /** Returns whether the other side threatens to make an open four, or two fours. */
  public boolean isThreatened() {
    return position.threats().has(position.side() ^ 1, Threat.OPEN_FOUR);
  }

  /**
   * Appends the moves to a list, and returns its new end. Under threat these are the defences and
   * our own fours, and any other move loses in four plies.
   */
  public int list(int[] cells, int end) {
    if (!isThreatened()) {
      return position.stones().listNear(cells, end);
    }
    return position.threats().listFours(position.side(), Threat.FOUR, cells, defences(cells, end));
  }

  /**
   * A defence takes a point of some threatened five, so the attacker could make a four there. Under
   * Caro it may take an end instead.
   */
  private int defences(int[] cells, int end) {
    int attacker = position.side() ^ 1;
    int threatened = position.threats().list(attacker, Threat.OPEN_FOUR, openFours, 0);
    int last =
        position.rule().isCaro()
            ? listAround(openFours[0], cells, end)
            : position.threats().listFours(attacker, Threat.FOUR, cells, end);
    for (int index = end; index < last; index++) {
      int cell = cells[index];
      if (position.threat(cell, position.side()) < Threat.FOUR && stopsAll(cell, threatened)) {
        cells[end++] = cell;
      }
    }
    return end;
  }

  /** Appends a cell and the empty ones up to five away on its lines. */
  private int listAround(int centre, int[] cells, int end) {
    cells[end++] = centre;
    for (int direction = 0; direction < 4; direction++) {
      for (int steps = -5; steps <= 5; steps++) {
        int cell = centre + steps * Cells.step(direction);
        if (steps != 0 && position.stones().isEmpty(cell)) {
          cells[end++] = cell;
        }
      }
    }
    return end;
  }

  private boolean stopsAll(int block, int threatened) {
    for (int index = 0; index < threatened; index++) {
      int cell = openFours[index];
      boolean inReach = Cells.inLine(cell, block) || position.rule().isCaro();
      if (cell != block
          && (!inReach || position.threatAfterBlock(cell, block) == Threat.OPEN_FOUR)) {
        return false;
      }
    }
    return true;
  }
}
