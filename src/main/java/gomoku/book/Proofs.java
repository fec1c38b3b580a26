package gomoku.book;

import gomoku.database.PositionKey;
import gomoku.rules.Board;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Outcome;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Backs proved results up through the book. A position is won if one move wins, and lost only if
 * every legal move is known to lose. Another program's results count for nothing.
 */
record Proofs(EntryTable table) {
  /** What is known of a position, which may be that it has just been lost on the board. */
  Optional<Worth> worth(Game game, Entry entry) {
    return hasFive(game)
        ? Optional.of(Worth.proved(0))
        : Optional.ofNullable(entry.rated()).map(Entry.Rated::worth);
  }

  static boolean hasFive(Game game) {
    return game.outcome()
        .filter(end -> end.ending() == Outcome.Ending.FIVE && end.winner() != game.toMove())
        .isPresent();
  }

  /** Goes up from a position to each in the book that one move leads from, in any order. */
  void backUp(Game from) throws SQLException {
    Deque<Game> changed = new ArrayDeque<>(List.of(from));
    while (!changed.isEmpty()) {
      Game game = changed.remove();
      PositionKey key = new PositionKey(game);
      Worth worth = worth(game, table.get(key)).filter(it -> it.winIn() != null).orElse(null);
      if (worth == null) {
        continue;
      }
      Stone mover = game.toMove().opponent();
      for (Point point : game.board().stones(mover)) {
        PositionKey above = key.with(new Move(mover, point));
        if (table.find(above.value()).isPresent()) {
          Game parent = Game.setUp(game.board().with(point, null), game.rule(), mover);
          if (parent.play(point) instanceof Game) {
            Entry found =
                worth.before().isWin()
                    ? Entry.rating(worth.before(), above.encode(point))
                    : ifLost(parent, above);
            if (table.change(above.value(), old -> old.merged(found))) {
              changed.add(parent);
            }
          }
        }
      }
    }
  }

  /** The longest defence, if every move loses; otherwise an empty entry. */
  private Entry ifLost(Game game, PositionKey key) throws SQLException {
    Stone side = game.toMove();
    List<Point> empty = game.board().emptyPoints();
    if (empty.stream().anyMatch(point -> wins(game, game.board(), point, side))) {
      return Entry.EMPTY;
    }
    List<Point> threats =
        empty.stream().filter(point -> wins(game, game.board(), point, side.opponent())).toList();
    int longest = 0;
    Point defence = null;
    for (Point point : empty) {
      int plies = 0;
      Board after = game.board().with(point, side);
      if (threats.stream()
          .anyMatch(five -> !five.equals(point) && wins(game, after, five, side.opponent()))) {
        longest = Math.max(longest, 2);
      } else if (game.play(point) instanceof Game next) {
        Worth worth = worth(next, table.get(key.with(new Move(side, point)))).orElse(null);
        if (worth == null || !worth.isWin()) {
          return Entry.EMPTY;
        }
        plies = Objects.requireNonNull(worth.winIn()) + 1;
      }
      if (plies > longest) {
        longest = plies;
        defence = point;
      }
    }
    return longest == 0
        ? Entry.EMPTY
        : Entry.rating(Worth.proved(-longest), defence == null ? null : key.encode(defence));
  }

  private static boolean wins(Game game, Board board, Point point, Stone side) {
    return !game.rule().winningLine(board, point, side).isEmpty();
  }
}
