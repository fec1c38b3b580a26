package gomoku.engine.board;

import gomoku.engine.pattern.Pattern;
import gomoku.engine.pattern.Threat;

/**
 * The moves that stop the other side from making five next. That is the five's last point; under
 * Caro it may also be the five's open end, and one stone may stop two fives.
 */
public final class Blocks {
  private final Position position;
  private final int[] fives = new int[Cells.COUNT];

  Blocks(Position position) {
    this.position = position;
  }

  /** Returns whether one stone stops every five that the other side threatens. */
  public boolean exist() {
    int count = position.threats().count(position.side() ^ 1, Threat.FIVE);
    return count == 1 || (position.rule().isCaro() && stopsAll(first()));
  }

  /** Returns a block, a point of a five if none stops them all, or NONE if there is no threat. */
  public int first() {
    int them = position.side() ^ 1;
    if (!position.threats().has(them, Threat.FIVE)) {
      return Cells.NONE;
    }
    int five = position.threats().first(them, Threat.FIVE);
    int end = !position.rule().isCaro() || stopsAll(five) ? Cells.NONE : blockAtEnd(five);
    return end == Cells.NONE ? five : end;
  }

  /** Returns the block that there is besides the {@link #first}, or {@link Cells#NONE}. */
  public int second() {
    if (!position.rule().isCaro()) {
      return Cells.NONE;
    }
    int five = position.threats().first(position.side() ^ 1, Threat.FIVE);
    return stopsAll(five) ? blockAtEnd(five) : Cells.NONE;
  }

  private int blockAtEnd(int five) {
    int direction = 0;
    while (position.pattern(five, position.side() ^ 1, direction) != Pattern.FIVE) {
      direction++;
    }
    int before = nextEmpty(five, -Cells.step(direction));
    int after = nextEmpty(five, Cells.step(direction));
    return stopsAll(before) ? before : stopsAll(after) ? after : Cells.NONE;
  }

  private int nextEmpty(int cell, int step) {
    for (int steps = 1; steps <= 5; steps++) {
      if (position.stones().isEmpty(cell + steps * step)) {
        return cell + steps * step;
      }
    }
    return Cells.NONE;
  }

  private boolean stopsAll(int block) {
    if (block == Cells.NONE) {
      return false;
    }
    int count = position.threats().list(position.side() ^ 1, Threat.FIVE, fives, 0);
    for (int index = 0; index < count; index++) {
      if (fives[index] != block && position.threatAfterBlock(fives[index], block) == Threat.FIVE) {
        return false;
      }
    }
    return true;
  }
}
