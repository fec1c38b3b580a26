package gomoku.record;

import gomoku.rules.Move;
import java.util.List;
import java.util.Optional;

/** A move and all that follows it, as a writer needs them. They need not all be in memory. */
public interface Variation {
  /** Returns the move. The root has none. */
  Optional<Move> move();

  /** Returns the comment, or an empty string. */
  String comment();

  /** Returns the marks to show on the board after the move. */
  List<Annotation> marks();

  /** Returns what may follow. A writer asks once, in the order in which it writes. */
  List<? extends Variation> children();
}
