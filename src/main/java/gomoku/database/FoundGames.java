package gomoku.database;

import gomoku.rules.Point;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The games that a search found, and what they played next. */
public final class FoundGames {
  /**
   * A move that was played from the position, with the results. Some games may have none.
   *
   * @param point null for a pass
   */
  public record Next(@Nullable Point point, int games, int xWins, int oWins, int draws) {}

  private final BitSet ids;
  private final List<Next> next;

  FoundGames(BitSet ids, List<Next> next) {
    this.ids = ids;
    this.next = List.copyOf(next);
  }

  public int games() {
    return ids.cardinality();
  }

  /** The most played first. It is empty if the search gave no position. */
  public List<Next> next() {
    return next;
  }

  /** The games' ids, from the last that was added back. */
  public IntStream ids() {
    return IntStream.iterate(ids.length() - 1, id -> id >= 0, id -> ids.previousSetBit(id - 1));
  }
}
