package gomoku.record;

import gomoku.rules.Board;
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
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** Moves every stone and mark of a tree by a symmetry. */
record Turning(Symmetry symmetry, int size) {
  /** Properties that are kept as text, and name a line from one point to another. */
  private static final Set<String> LINES = Set.of("AR", "LN");

  /** The same for points and rectangles. */
  private static final Set<String> AREAS = Set.of("SL", "DD", "VW", "TB", "TW");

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
    return Notes.of(notes.comment(), marks, notes.properties().stream().map(this::of).toList());
  }

  /** A value that names no points of the board stays as it is. */
  private Notes.Property of(Notes.Property property) {
    boolean isLine = LINES.contains(property.name());
    if (!isLine && !AREAS.contains(property.name())) {
      return property;
    }
    List<Point> ends = new ArrayList<>();
    for (String letters : property.value().split(":", 2)) {
      Point point = Sgf.point(letters.strip().toLowerCase(Locale.ROOT), size);
      if (point == null || !Board.empty(size).contains(point)) {
        return property;
      }
      ends.add(symmetry.apply(point, size));
    }
    return new Notes.Property(
        property.name(),
        (isLine || ends.size() == 1 ? ends : corners(ends.get(0), ends.get(1)))
            .stream().map(point -> Sgf.letters(point, size)).collect(Collectors.joining(":")));
  }

  /** SGF gives a rectangle by its upper left and then its lower right. */
  private static List<Point> corners(Point one, Point other) {
    return List.of(
        new Point(Math.min(one.column(), other.column()), Math.max(one.row(), other.row())),
        new Point(Math.max(one.column(), other.column()), Math.min(one.row(), other.row())));
  }
}
