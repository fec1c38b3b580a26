package gomoku.ui.control;

import gomoku.coach.Hint;
import gomoku.coach.Names;
import gomoku.match.EngineTask;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.ui.Coaching;
import gomoku.ui.command.Command;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A hint on one position, in two steps: the idea and then, asked again, the point. */
public final class Hints {
  private final FrontEnd front;
  private final EngineTask search = new EngineTask();
  private final Consumer<Point> onPoint;
  private @Nullable Hint hint;
  private int asked;

  Hints(FrontEnd front, Consumer<Point> onPoint) {
    this.onPoint = onPoint;
    this.front = front;
  }

  static Command command(Command.Action ask) {
    return Command.of("hint", "the idea; then, asked again, the point", ask).key("t");
  }

  public boolean isSearching() {
    return search.isRunning();
  }

  public boolean isAsked() {
    return hint != null;
  }

  /** The point, once it has been told. */
  public Optional<Point> point() {
    return Optional.ofNullable(asked > 1 ? hint : null).map(Hint::point);
  }

  void ask(Game game, Names names) {
    asked++;
    if (hint != null) {
      tell(hint);
    } else if (!search.isRunning()) {
      search.await(new Coaching(front.player()).hint(game, names), front, this::tell, this::fail);
    }
  }

  /** Forgets the hint, because the position has changed. */
  void reset() {
    search.cancel();
    hint = null;
    asked = 0;
  }

  private void tell(Hint found) {
    hint = found;
    point().ifPresent(onPoint);
    front.say("Hint: " + (asked > 1 ? found.answer() : found.idea() + " Ask again for the point."));
  }

  private void fail() {
    reset();
    front.warn("No hint could be found. Try again.");
  }
}
