package gomoku.rules;

import java.util.ArrayList;
import java.util.List;

/** What one player has to do next. */
public sealed interface Step {
  /** Returns who has to act. */
  Role by();

  /**
   * Lay the next stone.
   *
   * @param last the number of the last stone that this player lays in a row
   */
  record Lay(Role by, Area area, int last) implements Step {}

  /** Pick one of some sides, counts or branches. */
  record Choose(Role by, List<Decision> options) implements Step {
    /** Copies the options. */
    public Choose {
      options = List.copyOf(options);
    }

    /** Returns the choice between x, o and any further options. */
    public static Choose side(Role by, Decision... more) {
      List<Decision> options =
          new ArrayList<>(List.of(new Decision.Side(Stone.X), new Decision.Side(Stone.O)));
      options.addAll(List.of(more));
      return new Choose(by, options);
    }
  }

  /**
   * Offer one more point for the next stone.
   *
   * @param count how many are to be offered in all
   */
  record Offer(Role by, int count) implements Step {}

  /** Keep one of the points on offer, which becomes the next stone. */
  record Keep(Role by) implements Step {}
}
