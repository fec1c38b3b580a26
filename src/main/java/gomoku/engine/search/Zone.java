package gomoku.engine.search;

import gomoku.engine.board.Candidates;
import gomoku.engine.board.Cells;
import gomoku.engine.board.Position;
import gomoku.engine.pattern.Pattern;
import gomoku.engine.pattern.Threat;
import gomoku.rules.Rule;
import java.util.Arrays;

/**
 * The points at which one more stone of the defender's could upset a win by fours and threes. If a
 * pass loses to such a win, so does every move outside its zone, and a proof need not try them.
 *
 * <p>The win is replayed from the table against every defence, so the table is not taken on trust.
 */
final class Zone {
  private static final int SEEN = 1 << 10;

  private final Position position;
  private final Candidates candidates;
  private final TranspositionTable table;
  private final Budget budget;
  private final MoveStack stack;
  private final long[] points = new long[Cells.COUNT / Long.SIZE];
  private final int[] cells = new int[Cells.COUNT];

  /** Positions already replayed. The key is changed for each win, in place of clearing them. */
  private final long[] seen = new long[SEEN];

  private long wins;
  private int slowest;

  Zone(
      Position position,
      Candidates candidates,
      TranspositionTable table,
      Budget budget,
      MoveStack stack) {
    this.position = position;
    this.candidates = candidates;
    this.table = table;
    this.budget = budget;
    this.stack = stack;
  }

  /** Under Renju a stone anywhere may change what is a foul, and under Caro ends matter too. */
  boolean applies() {
    return position.rule() == Rule.FREESTYLE || position.rule() == Rule.STANDARD;
  }

  /** Finds the zone of the mover's win, and returns its score; UNKNOWN if it needs a quiet move. */
  int find() {
    Arrays.fill(points, 0);
    wins++;
    slowest = Score.INFINITE;
    return attack() ? slowest : Score.UNKNOWN;
  }

  /** Appends the points to a list, and returns its new end. */
  int list(int[] list, int end) {
    for (int word = 0; word < points.length; word++) {
      for (long bits = points[word]; bits != 0; bits &= bits - 1) {
        list[end++] = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
      }
    }
    return end;
  }

  private boolean attack() {
    // With a four the defender would take over the lead.
    addFours(position.side() ^ 1);
    int verdict = QuickWins.verdict(position);
    if (verdict != Score.UNKNOWN) {
      return Score.isWin(verdict) && finish(verdict);
    }
    int cell = position.blocks().first();
    if (cell == Cells.NONE) {
      long entry = table.probe(position.key());
      cell = TranspositionTable.isProof(entry) ? TranspositionTable.move(entry) : Cells.NONE;
    }
    if (cell == Cells.NONE || budget.isSpent()) {
      return false;
    }
    int slot = (int) position.key() & SEEN - 1;
    if (seen[slot] == position.key() + wins) {
      return true;
    }
    seen[slot] = position.key() + wins;
    play(cell);
    boolean won = defend();
    position.undo();
    return won;
  }

  private boolean defend() {
    int attacker = position.side() ^ 1;
    int verdict = QuickWins.verdict(position);
    if (verdict != Score.UNKNOWN) {
      addListed(position.threats().list(attacker, Threat.FIVE, cells, 0));
      slowest = Math.min(slowest, -verdict);
      return Score.isLoss(verdict);
    }
    int block = position.blocks().first();
    if (block != Cells.NONE) {
      return fails(block);
    }
    if (!candidates.isThreatened()) {
      return false;
    }
    // An open three needs its points free, and a defender who has no new four to delay with.
    addFours(attacker);
    addThrees(position.side(), Cells.NONE);
    slowest = Math.min(slowest, Score.winAt(position.ply() + 4));
    int start = stack.top;
    int end = candidates.list(stack.moves, start);
    stack.top = end;
    int index = start;
    while (index < end && fails(stack.moves[index])) {
      index++;
    }
    stack.top = start;
    return index == end;
  }

  private boolean fails(int defence) {
    play(defence);
    boolean won = attack();
    position.undo();
    return won;
  }

  /** A fork needs its own lines free, and a defender with no four to hit back with. */
  private boolean finish(int verdict) {
    int attacker = position.side();
    int cell = QuickWins.winningMove(position);
    slowest = Math.min(slowest, verdict);
    add(cell);
    if (position.threat(cell, attacker) >= Threat.OPEN_FOUR) {
      addFours(attacker);
    } else {
      addThrees(attacker, cell);
      addThrees(attacker ^ 1, Cells.NONE);
    }
    return true;
  }

  private void play(int cell) {
    budget.count();
    add(cell);
    position.play(cell);
  }

  private void addFours(int side) {
    addListed(position.threats().listFours(side, Threat.FOUR, cells, 0));
  }

  /** Adds where a side would make a three or more: anywhere, or else in line with a cell. */
  private void addThrees(int side, int inLineWith) {
    int near = position.stones().listNear(cells, 0);
    for (int index = 0; index < near; index++) {
      int cell = cells[index];
      if (position.bestPattern(cell, side) >= Pattern.THREE
          && (inLineWith == Cells.NONE || Cells.inLine(cell, inLineWith))) {
        add(cell);
      }
    }
  }

  private void addListed(int count) {
    for (int index = 0; index < count; index++) {
      add(cells[index]);
    }
  }

  private void add(int cell) {
    points[cell >>> 6] |= 1L << cell;
  }
}
