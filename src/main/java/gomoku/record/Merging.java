package gomoku.record;

import gomoku.rules.Game;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Joins two records of one game, and drops nothing. The second adds its variations, comments, marks
 * and properties. Where it says something else than the first, that goes into the comment there.
 */
public final class Merging {
  /** A node of the first record, while it is being added to. */
  private static final class Draft {
    Node node;
    @Nullable List<Draft> children;

    Draft(Node node) {
      this.node = node;
    }
  }

  private record Pair(Draft ours, Node theirs) {}

  /** Those whose children have drafts, each before its children. */
  private final List<Draft> opened = new ArrayList<>();

  private final Deque<Pair> waiting = new ArrayDeque<>();

  private Merging() {}

  /** Returns whether the first record says all that the second does. */
  public static boolean holdsAll(GameRecord first, GameRecord second) {
    return Format.sgf(of(first, second)).equals(Format.sgf(first));
  }

  /**
   * Returns the first record with all that the second adds.
   *
   * @throws IllegalArgumentException unless their games have the same start and moves
   */
  public static GameRecord of(GameRecord first, GameRecord second) {
    if (!first.game().reopen().equals(second.game().reopen())) {
      throw new IllegalArgumentException("These are records of two games");
    }
    Node root = new Merging().merge(withHeader(first), withHeader(second));
    Game game = result(first).isPresent() ? first.game() : second.game();
    return withoutHeader(game, new Tree(root, first.nodes().length()));
  }

  private Node merge(Node ours, Node theirs) {
    Draft root = new Draft(ours);
    waiting.add(new Pair(root, theirs));
    while (!waiting.isEmpty()) {
      merge(waiting.remove());
    }
    for (int index = opened.size() - 1; index >= 0; index--) {
      Draft draft = opened.get(index);
      draft.node = draft.node.withChildren(children(draft).stream().map(it -> it.node).toList());
    }
    return root.node;
  }

  /** A node that is only a remark belongs to the position of the one before it. */
  private void merge(Pair pair) {
    Draft here = pair.ours();
    List<Draft> remarks = new ArrayList<>(List.of(here));
    List<Draft> ways = new ArrayList<>();
    for (int index = 0; index < remarks.size(); index++) {
      for (Draft child : children(remarks.get(index))) {
        (child.node.keepsThePosition() ? remarks : ways).add(child);
      }
    }
    Notes theirs = pair.theirs().notes();
    if (remarks.stream().noneMatch(it -> it.node.notes().equals(theirs))) {
      here.node = here.node.withNotes(JoinedNotes.of(here.node.notes(), theirs));
    }
    for (Node next : pair.theirs().children()) {
      List<Draft> same = ways.stream().filter(way -> isSameStep(way.node, next)).toList();
      if (next.keepsThePosition()) {
        waiting.add(new Pair(here, next));
      } else if (same.isEmpty()) {
        children(here).add(new Draft(next));
      } else if (same.size() == 1 || same.stream().noneMatch(way -> way.node.equals(next))) {
        waiting.add(new Pair(same.get(0), next));
      }
    }
  }

  private List<Draft> children(Draft draft) {
    if (draft.children == null) {
      draft.children = new ArrayList<>(draft.node.children().stream().map(Draft::new).toList());
      opened.add(draft);
    }
    return draft.children;
  }

  private static boolean isSameStep(Node one, Node other) {
    return one.move().equals(other.move()) && Objects.equals(one.setup(), other.setup());
  }

  /** The root, with the record's properties and result among its own. */
  private static Node withHeader(GameRecord record) {
    Notes notes = record.tree().notes().without(Sgf.RESULT::equals);
    Map<String, String> header = new TreeMap<>(record.properties());
    header.keySet().removeAll(notes.byName().keySet());
    header.remove(Sgf.COMMENT);
    result(record).ifPresent(result -> header.put(Sgf.RESULT, result));
    List<Notes.Property> all = new ArrayList<>(notes.properties());
    header.forEach((name, value) -> all.add(new Notes.Property(name, value)));
    return record.tree().withNotes(Notes.of(notes.comment(), notes.marks(), all));
  }

  /** As a reader leaves it: the root keeps only what the properties and the game cannot hold. */
  private static GameRecord withoutHeader(Game game, Tree tree) {
    Map<String, String> properties = new TreeMap<>();
    tree.root().properties().forEach((name, values) -> properties.put(name, values.get(0)));
    properties.keySet().removeIf(name -> !Sgf.isInformation(name));
    Notes all = tree.root().notes();
    Map<String, String> held = new TreeMap<>(properties);
    game.outcome().ifPresent(outcome -> held.put(Sgf.RESULT, SgfWriter.result(outcome)));
    Map<String, List<String>> values = all.byName();
    Notes rest =
        all.without(
            name ->
                held.containsKey(name)
                    && List.of(SafeText.line(held.get(name))).equals(values.get(name)));
    return GameRecord.of(game, properties, tree.withRootNotes(rest));
  }

  private static Optional<String> result(GameRecord record) {
    return Optional.ofNullable(record.tree().properties().get(Sgf.RESULT))
        .map(values -> values.get(0))
        .or(() -> record.game().outcome().map(SgfWriter::result));
  }
}
