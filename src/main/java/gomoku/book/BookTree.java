package gomoku.book;

import gomoku.database.PositionKey;
import gomoku.database.UncheckedStoreException;
import gomoku.record.Annotation;
import gomoku.record.Variation;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Stone;
import gomoku.store.StoreException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The book as a tree, for a writer. A position's moves are given where it first appears: to repeat
 * them for every move order could make the tree millions of times the size of the book.
 */
final class BookTree {
  private final Book book;

  /** The keys whose moves have been given, by open addressing: boxed, millions would not fit. */
  private long[] seen = new long[16];

  private int count;

  BookTree(Book book) {
    this.book = book;
  }

  Variation root(Game from) throws StoreException {
    PositionKey key = new PositionKey(from);
    Entry entry = book.file.reading(() -> book.table.get(key));
    Variation tree = new Branch(from.lastMove().orElse(null), key, from.toMove(), entry);
    for (int moves = from.moveCount() - 1; moves >= 0; moves--) {
      tree = new Lead(from.rewind(moves).lastMove(), "", List.of(), List.of(tree));
    }
    return tree;
  }

  /** A move on the way to where the book begins. */
  private record Lead(
      Optional<Move> move, String comment, List<Annotation> marks, List<Variation> children)
      implements Variation {}

  private final class Branch implements Variation {
    private final @Nullable Move move;
    private final PositionKey key;
    private final Stone toMove;
    private final Entry entry;

    Branch(@Nullable Move move, PositionKey key, Stone toMove, Entry entry) {
      this.move = move;
      this.key = key;
      this.toMove = toMove;
      this.entry = entry;
    }

    @Override
    public Optional<Move> move() {
      return Optional.ofNullable(move);
    }

    @Override
    public String comment() {
      return entry.comment();
    }

    @Override
    public List<Annotation> marks() {
      return entry.marks(key);
    }

    @Override
    public List<Variation> children() {
      try {
        return entry.moves().isEmpty() || !isFirstSight(key.value())
            ? List.of()
            : book.file.reading(this::read);
      } catch (StoreException failure) {
        throw new UncheckedStoreException(failure);
      }
    }

    private List<Variation> read() throws SQLException {
      List<Variation> children = new ArrayList<>();
      for (int code : entry.orderedMoves()) {
        Move next = new Move(toMove, key.decode(code));
        PositionKey below = key.with(next);
        children.add(new Branch(next, below, toMove.opponent(), book.table.get(below)));
      }
      return children;
    }
  }

  private boolean isFirstSight(long key) {
    if (count > seen.length / 4 * 3) {
      long[] old = seen;
      seen = new long[2 * old.length];
      count = 0;
      Arrays.stream(old).filter(each -> each != 0).forEach(this::isFirstSight);
    }
    int slot = (int) key & (seen.length - 1);
    while (seen[slot] != 0 && seen[slot] != key) {
      slot = (slot + 1) & (seen.length - 1);
    }
    boolean isFirst = seen[slot] == 0;
    seen[slot] = key;
    count += isFirst ? 1 : 0;
    return isFirst;
  }
}
