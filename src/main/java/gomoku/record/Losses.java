package gomoku.record;

import gomoku.rules.Stone;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** What a record holds besides its game, and so loses in a format other than SGF. */
final class Losses {
  private static final int MAX_NAMES = 6;

  /** How a saved game goes on, and how an editor shows a file, are not worth a warning. */
  private static final Pattern UNMISSED = Pattern.compile("X[GD].|ST|FG|PM");

  private Losses() {}

  /** Returns noun phrases, such as "comments". */
  static List<String> of(GameRecord record, boolean holdsPlayers) {
    boolean hasComments = false;
    boolean hasMarks = false;
    int nodes = 0;
    Set<String> names = new TreeSet<>(record.properties().keySet());
    names.removeIf(name -> record.property(name).orElseThrow().isBlank());
    names.removeAll(Set.of(Sgf.COMMENT, Sgf.player(Stone.X), Sgf.player(Stone.O)));
    for (Iterator<Node> walk = record.tree().walk(); walk.hasNext(); nodes++) {
      Notes notes = walk.next().notes();
      hasComments |= !notes.comment().isBlank();
      hasMarks |= !notes.marks().isEmpty();
      notes.properties().forEach(property -> names.add(property.name()));
    }
    names.removeIf(UNMISSED.asMatchPredicate());
    List<String> lost = new ArrayList<>();
    if (nodes > record.nodes().length() + 1) {
      lost.add("variations");
    }
    if (hasComments) {
      lost.add("comments");
    }
    if (hasMarks) {
      lost.add("marks");
    }
    if (!holdsPlayers && record.player(Stone.X).or(() -> record.player(Stone.O)).isPresent()) {
      lost.add("players' names");
    }
    if (!names.isEmpty()) {
      String first = String.join(", ", names.stream().limit(MAX_NAMES).toList());
      lost.add("other properties (" + first + (names.size() > MAX_NAMES ? ", ...)" : ")"));
    }
    return lost;
  }
}
