package gomoku.record;

import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Outcome;
import gomoku.rules.Point;
import gomoku.rules.Symmetry;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;

/** Moves every stone and mark of a tree by a symmetry. */
record Turning(Symmetry symmetry, int size) {
  /** Children come before their parents, so that a deep tree needs no deep stack. */
  Node of(Node root) {
    Deque<Node> backwards = new ArrayDeque<>();
    root.walk().forEachRemaining(backwards::push);
    Deque<Node> done = new ArrayDeque<>();
    for (Node node : backwards) {
      List<Node> children = new ArrayList<>();
      while (children.size() < node.children().size()) {
        children.add(done.pop());
      }
      Setup setup = node.setup();
      done.push(
          new Node(
              node.move().map(this::of).orElse(null),
              setup == null ? null : of(setup),
              of(node.notes()),
              children));
    }
    return done.pop();
  }

  Game of(Game game) {
    Game start = game.rewind(0);
    Game turned = Game.setUp(symmetry.apply(start.board()), game.rule(), start.toMove());
    for (Move move : game.moves()) {
      turned = Node.of(of(move)).after(turned);
    }
    Outcome outcome = game.outcome().orElse(null);
    return outcome == null || turned.isOver()
        ? turned
        : turned.end(outcome.winner(), outcome.ending()).orElseThrow();
  }

  private Move of(Move move) {
    Point point = move.point();
    return point == null ? move : new Move(move.side(), symmetry.apply(point, size));
  }

  private Setup of(Setup setup) {
    return new Setup(
        setup.changes().stream()
            .map(change -> new Setup.Change(symmetry.apply(change.point(), size), change.stone()))
            .sorted(Comparator.comparing(Setup.Change::point))
            .toList(),
        setup.toMove());
  }

  private Notes of(Notes notes) {
    List<Annotation> marks =
        notes.marks().stream()
            .map(
                mark ->
                    new Annotation(symmetry.apply(mark.point(), size), mark.kind(), mark.label()))
            .toList();
    return Notes.of(notes.comment(), marks, notes.properties());
  }
}
