package gomoku.record;

import gomoku.rules.Game;
import gomoku.rules.Move;
import java.util.ArrayList;
import java.util.List;

/**
 * A record's nodes. The main line takes the first child so many times. It plays the moves of the
 * record's game and holds no setup, since the root stands for the game's start.
 *
 * @param length the nodes of the main line below the root
 */
record Tree(Node root, int length) {
  static Tree of(Game game) {
    return new Tree(Node.of(null), 0).withMainLine(game.moves());
  }

  /** Makes each node the first child of the one before, ahead of the children that it has. */
  static Tree joining(List<Node> line) {
    Node below = line.get(line.size() - 1);
    for (int index = line.size() - 2; index >= 0; index--) {
      List<Node> children = new ArrayList<>(line.get(index).children());
      children.add(0, below);
      below = line.get(index).withChildren(children);
    }
    return new Tree(below, line.size() - 1);
  }

  Tree withRootNotes(Notes notes) {
    return new Tree(root.withNotes(notes), length);
  }

  /** Returns this tree, which is that of one game, changed to be that of another. */
  Tree following(Game old, Game game) {
    if (old.size() != game.size() || old.rule() != game.rule()) {
      Notes notes = root.notes().without(Sgf::isHeader);
      return of(game).withRootNotes(Notes.of(notes.comment(), List.of(), notes.properties()));
    }
    return forResultOf(old, game)
        .startingAt(old.rewind(0), game.rewind(0))
        .withMainLine(game.moves());
  }

  /** A result that was kept as text, such as Void, belongs to the game that it came with. */
  Tree forResultOf(Game old, Game game) {
    return root.notes().properties().isEmpty() || old.equals(game)
        ? this
        : withRootNotes(root.notes().without(Sgf.RESULT::equals));
  }

  private Tree startingAt(Game old, Game start) {
    return old.board().equals(start.board())
        ? this
        : new Tree(root.withChildren(Node.moved(worthKeeping(), old, start.board())), 0);
  }

  /** Returns the root's children, without the main line if that is only moves. */
  private List<Node> worthKeeping() {
    List<Node> children = root.children();
    return length > 0 && isBare(children.get(0), length)
        ? children.subList(1, children.size())
        : children;
  }

  /** Copies the nodes of the new main line alone; every other is shared with this tree. */
  private Tree withMainLine(List<Move> moves) {
    List<Node> line = new ArrayList<>();
    Node node = root;
    int oldLeft = length;
    int played = 0;
    while (true) {
      boolean hasMove = played < moves.size();
      int index = hasMove ? node.indexOf(moves.get(played)) : -1;
      if (index < 0 && oldLeft > 0 && node.children().get(0).keepsThePosition()) {
        index = 0;
      }
      List<Node> variations = new ArrayList<>(node.children());
      Node next =
          index >= 0 ? variations.remove(index) : hasMove ? Node.of(moves.get(played)) : null;
      // Each branch of a fork was put there on purpose, however bare it is.
      if (index != 0
          && oldLeft > 0
          && node.children().size() == 1
          && isBare(variations.get(0), oldLeft)) {
        variations.remove(0);
      }
      line.add(node.withChildren(variations));
      if (next == null) {
        return joining(line);
      }
      oldLeft = index == 0 ? Math.max(0, oldLeft - 1) : 0;
      played += next.keepsThePosition() ? 0 : 1;
      node = next;
    }
  }

  /** Returns whether the last so many nodes of a main line have no notes and no variations. */
  private static boolean isBare(Node first, int nodes) {
    Node node = first;
    for (int left = nodes; left > 1; left--) {
      if (!node.notes().isEmpty() || node.children().size() > 1) {
        return false;
      }
      node = node.children().get(0);
    }
    return node.notes().isEmpty() && node.children().isEmpty();
  }
}
