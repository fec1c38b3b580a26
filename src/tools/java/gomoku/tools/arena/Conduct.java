package gomoku.tools.arena;

import gomoku.rules.Outcome.Ending;
import gomoku.rules.Stone;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** How one engine used its time over a match, and whether it kept the rules. */
final class Conduct {
  private final List<Double> millis = new ArrayList<>();
  private int late;
  private int illegal;

  void add(Referee.Bout bout, Stone side) {
    millis.addAll(bout.millis(side));
    Ending ending = bout.outcome().ending();
    if (bout.points(side) == 0) {
      late += ending == Ending.TIME ? 1 : 0;
      illegal += ending == Ending.FORFEIT || ending == Ending.FOUL ? 1 : 0;
    }
  }

  @Override
  public String toString() {
    Collections.sort(millis);
    return String.format(
        Locale.ROOT,
        "%.1f ms a move, 99%% within %.0f, longest %.0f; lost %d on time, %d by an illegal move",
        millis.stream().mapToDouble(time -> time).average().orElse(0),
        millis.get((int) Math.ceil(millis.size() * 0.99) - 1),
        millis.get(millis.size() - 1),
        late,
        illegal);
  }
}
