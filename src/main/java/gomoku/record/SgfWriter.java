package gomoku.record;

import gomoku.record.Annotation.Kind;
import gomoku.rules.Board;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Outcome;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes strict FF[4] SGF. */
final class SgfWriter {
  private static final int NODES_A_LINE = 12;

  private final StringBuilder text = new StringBuilder("(;FF[4]GM[4]CA[UTF-8]AP[Gomoku:1]");
  private final int size;

  /** The variations still to write at each open fork. */
  private final Deque<Iterator<Node>> forks = new ArrayDeque<>();

  private SgfWriter(int size) {
    this.size = size;
  }

  static String write(GameRecord record) {
    SgfWriter writer = new SgfWriter(record.game().size());
    writer.root(record);
    writer.below(record.tree(), record.nodes().length());
    writer.variations();
    return writer.text.append(")\n").toString();
  }

  /** Writes a tree as it comes, and holds only the way to the node that it is at. */
  static void write(Game start, Variation root, Appendable out) throws IOException {
    SgfWriter writer = new SgfWriter(start.size());
    writer.root(GameRecord.of(start).withRoot(bare(root)));
    Deque<Iterator<? extends Variation>> open = new ArrayDeque<>();
    List<? extends Variation> children = root.children();
    while (true) {
      Variation next;
      if (children.size() == 1) {
        next = children.get(0);
      } else {
        if (children.isEmpty()) {
          writer.text.append(')');
        } else {
          open.push(children.iterator());
        }
        while (!open.isEmpty() && !open.element().hasNext()) {
          open.pop();
          writer.text.append(')');
        }
        if (open.isEmpty()) {
          break;
        }
        next = open.element().next();
        writer.text.append("\n(");
      }
      writer.node(bare(next), false);
      out.append(writer.text);
      writer.text.setLength(0);
      children = next.children();
    }
    out.append(writer.text).append('\n');
  }

  private static Node bare(Variation variation) {
    return Node.of(variation.move().orElse(null))
        .withNotes(Notes.of(variation.comment(), variation.marks(), List.of()));
  }

  private void root(GameRecord record) {
    Game game = record.game();
    Map<String, List<String>> properties = values(record.tree().notes());
    List<String> rule = properties.remove(Sgf.RULE);
    List<String> result = properties.remove(Sgf.RESULT);
    text.append(
        "SZ[" + size + "]RU[" + (rule != null ? rule.get(0) : RuleNames.write(game.rule())) + "]");
    if (result != null || game.isOver()) {
      text.append(
          "RE[" + (result != null ? result.get(0) : result(game.outcome().orElseThrow())) + "]");
    }
    for (Map.Entry<String, String> property : record.properties().entrySet()) {
      properties.putIfAbsent(property.getKey(), List.of(escaped(property.getValue())));
    }
    append("\n", properties);
    Setup setup = Setup.between(Board.empty(size), game.rewind(0));
    if (!setup.changes().isEmpty() || setup.toMove() != Stone.X) {
      append("\n", values(setup));
    }
  }

  /**
   * Writes the first children below a node, down to the end of that line.
   *
   * @param mainLine how many of them are the main line's; negative in a variation
   */
  private void below(Node top, int mainLine) {
    List<Node> children = top.children();
    for (int written = 0; !children.isEmpty(); written++) {
      Iterator<Node> rest = children.iterator();
      if (written == mainLine) {
        // An empty first branch ends the game here, for any program.
        text.append("\n(;");
        forks.push(rest);
        return;
      }
      Node node = rest.next();
      if (rest.hasNext()) {
        text.append("\n(");
        forks.push(rest);
      } else if ((written + (mainLine < 0 ? 1 : 0)) % NODES_A_LINE == 0) {
        text.append('\n');
      }
      node(node, mainLine >= 0);
      children = node.children();
    }
  }

  private void variations() {
    while (!forks.isEmpty()) {
      text.append(')');
      if (forks.element().hasNext()) {
        Node node = forks.element().next();
        text.append("\n(");
        node(node, false);
        below(node, -1);
      } else {
        forks.pop();
      }
    }
  }

  private void node(Node node, boolean isOnMainLine) {
    text.append(';');
    Move move = node.move().orElse(null);
    if (move != null) {
      text.append(Sgf.colour(move.side())).append('[').append(letters(move.point())).append(']');
    }
    Setup setup = node.setup();
    if (setup != null) {
      append("", values(setup));
    }
    if (!node.notes().isEmpty()) {
      // What a variation said of its own game must not overrule the root once it is the main line.
      append("", values(isOnMainLine ? node.notes().without(Sgf::isHeader) : node.notes()));
    }
  }

  private void append(String separator, Map<String, List<String>> properties) {
    for (Map.Entry<String, List<String>> property : properties.entrySet()) {
      text.append(separator).append(property.getKey());
      for (String value : property.getValue()) {
        text.append('[').append(value).append(']');
      }
    }
  }

  private Map<String, List<String>> values(Notes notes) {
    Map<String, List<String>> values = new TreeMap<>();
    if (!notes.comment().isEmpty()) {
      add(values, Sgf.COMMENT, escaped(notes.comment()));
    }
    for (Annotation mark : notes.marks()) {
      String label =
          mark.kind() == Kind.LABEL ? ":" + escaped(mark.label()).replace(":", "\\:") : "";
      add(values, mark.kind().property, letters(mark.point()) + label);
    }
    for (Notes.Property property : notes.properties()) {
      add(values, property.name(), escaped(property.value()));
    }
    return values;
  }

  private Map<String, List<String>> values(Setup setup) {
    Map<String, List<String>> values = new TreeMap<>();
    for (Setup.Change change : setup.changes()) {
      Stone stone = change.stone();
      add(values, stone == null ? "AE" : "A" + Sgf.colour(stone), letters(change.point()));
    }
    add(values, "PL", Sgf.colour(setup.toMove()));
    return values;
  }

  private static void add(Map<String, List<String>> values, String name, String value) {
    values.computeIfAbsent(name, absent -> new ArrayList<>()).add(value);
  }

  private static String escaped(String value) {
    String text = value.replace("\\", "\\\\").replace("]", "\\]");
    // A text that ends like the start of a game would be taken for a cut in the file.
    return SgfCollection.ROOT.matcher(text + "]").find() ? text.replace("[", "\\[") : text;
  }

  private String letters(@Nullable Point point) {
    return point == null ? "" : Sgf.letters(point, size);
  }

  static String result(Outcome outcome) {
    Stone winner = outcome.winner();
    if (winner == null) {
      return "0";
    }
    return Sgf.colour(winner)
        + switch (outcome.ending()) {
          case RESIGNATION -> "+R";
          case TIME -> "+T";
          case FORFEIT, FOUL -> "+F";
          default -> "+";
        };
  }
}
