package gomoku.ui.line;

import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.ui.control.ReviewController;
import java.util.Map;

/** A review to step through, in line mode. */
record LineReview(LineIo io, ReviewController context) implements LineView {
  @Override
  public void show() {
    // No line is read until the engine is done, and it then shows the board itself.
    if (context.isBusy()) {
      return;
    }
    Game game = context.here().game();
    Map<Point, Integer> numbers = context.numbers();
    io.say(
        numbers.isEmpty()
            ? Diagram.of(game, context.marks())
            : Diagram.numbered(game, context.marks(), numbers));
    io.say(context.legend());
    io.sayLines(context.comment());
    io.say(context.position(), reminder());
  }

  @Override
  public String reminder() {
    return context.isChoosing()
        ? "Type a point, or cancel."
        : "Type next, previous, mistake, try and a point, save, help or back.";
  }
}
