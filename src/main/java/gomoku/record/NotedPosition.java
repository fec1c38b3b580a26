package gomoku.record;

import gomoku.rules.Game;
import gomoku.rules.Move;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/**
 * What a file says of one position.
 *
 * @param game the position, with the moves that led to it if the file gives them
 * @param comment safe to print, apart from any line feeds
 * @param marks on the board in this position
 * @param next the moves that the file goes on with
 * @param verdict another program's, for the side to move: {@code win}, {@code loss}, {@code draw},
 *     a signed score, or empty
 * @param isInTree false in a file of positions, which does not say what leads to what
 */
public record NotedPosition(
    Game game,
    String comment,
    List<Annotation> marks,
    List<Move> next,
    String verdict,
    boolean isInTree) {
  static NotedPosition of(Game game, Node node) {
    List<Move> next = new ArrayList<>(node.children().size());
    node.children().forEach(child -> child.move().ifPresent(next::add));
    return new NotedPosition(game, node.comment(), node.marks(), next, "", true);
  }

  static void eachIn(GameRecord record, Consumer<NotedPosition> each) {
    Deque<TreeCursor> waiting = new ArrayDeque<>(List.of(TreeCursor.start(record)));
    while (!waiting.isEmpty()) {
      TreeCursor place = waiting.remove();
      each.accept(of(place.game().reopen(), place.node()));
      waiting.addAll(place.children());
    }
  }
}
