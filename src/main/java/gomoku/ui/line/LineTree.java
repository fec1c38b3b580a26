package gomoku.ui.line;

import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.ui.command.Command;
import gomoku.ui.control.TreeController;
import gomoku.ui.words.Words;
import java.util.List;
import java.util.Map;

/** The viewer of a tree in line mode. */
record LineTree(LineIo io, TreeController context) implements LineView {
  @Override
  public void show() {
    show(reminder());
  }

  /** Shows the place, and ends with these sentences. */
  void show(String closing) {
    Game game = context.here().game();
    Map<Point, Integer> numbers = context.numbers();
    io.say(
        numbers.isEmpty()
            ? Diagram.of(game, context.marks())
            : Diagram.numbered(game, context.marks(), numbers));
    io.sayLines(context.here().node().comment());
    io.say(context.longLabels());
    List<String> ways = context.branches().stream().map(Command::label).toList();
    io.say(
        context.position(),
        ways.isEmpty() ? "" : "It goes on with " + Words.anyOf(ways) + ".",
        closing);
  }

  @Override
  public String reminder() {
    return "Type next, previous, a point, help or back.";
  }
}
