package gomoku.record;

import gomoku.rules.Game;
import gomoku.rules.Move;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Fits the main line as a file has it to the game that was read from it. The game has a pass
 * wherever a side moves twice, and starts from the last setup.
 */
final class MainLine {
  /** A node that is being read. On the main line, its children are the variations alone. */
  static final class Step {
    final @Nullable Move move;
    final @Nullable Setup setup;
    final Game position;
    final List<Node> children = new ArrayList<>(0);
    Notes notes = Notes.NONE;

    Step(@Nullable Move move, @Nullable Setup setup, Game position) {
      this.move = move;
      this.setup = setup;
      this.position = position;
    }

    Node toNode() {
      return new Node(move, setup, notes, children);
    }
  }

  private MainLine() {}

  /** The first step is the root, with an empty board. */
  static Tree fit(List<Step> steps, Game game) {
    List<Node> line = new ArrayList<>();
    Game position = game;
    List<Node> waiting = new ArrayList<>();
    int index = steps.size() - 1;
    for (; index > 0 && (steps.get(index).move == null || position.moveCount() > 0); index--) {
      Step step = steps.get(index);
      waiting.addAll(0, Node.moved(step.children, step.position, position.board()));
      if (step.move == null && step.notes.isEmpty()) {
        continue;
      }
      Node node = new Node(step.move, null, step.notes, waiting);
      waiting.clear();
      if (step.move != null) {
        while (!node.plays(position.lastMove().orElseThrow())) {
          line.add(Node.of(position.lastMove().orElseThrow()));
          position = before(position);
        }
        position = before(position);
      }
      line.add(node);
    }
    // Moves that became setup stones stay as a variation if there is more to them.
    Step root = steps.get(0);
    List<Node> earlier = new ArrayList<>();
    for (Step step : steps.subList(0, index + 1)) {
      earlier.add(step.toNode());
    }
    waiting.addAll(
        Node.moved(Tree.joining(earlier).worthKeeping(), root.position, position.board()));
    line.add(new Node(null, null, root.notes, waiting));
    Collections.reverse(line);
    return Tree.joining(line);
  }

  static Game before(Game game) {
    return game.rewind(game.moveCount() - 1);
  }
}
