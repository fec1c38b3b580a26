package gomoku.record;

import gomoku.rules.Board;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Point;
import gomoku.rules.Ruling;
import gomoku.rules.Stone;
import gomoku.rules.Symmetry;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A place in a record's tree. It is immutable: an edit gives a cursor at the same place in a
 * changed record.
 */
public final class TreeCursor {
  private final GameRecord record;
  private final @Nullable TreeCursor parent;
  private final int index;
  private final Node node;

  /** Without any result off the board, so that variations can go on from it. */
  private final Game position;

  /** The nodes of the main line below this one; negative in a variation. */
  private final int mainLineLeft;

  private TreeCursor(GameRecord record) {
    this.record = record;
    parent = null;
    index = 0;
    node = record.tree();
    position = record.game().rewind(0).reopen();
    mainLineLeft = record.nodes().length();
  }

  private TreeCursor(TreeCursor parent, int index) {
    this.parent = parent;
    this.index = index;
    record = parent.record;
    node = parent.node.children().get(index);
    position = node.after(parent.position);
    mainLineLeft = index == 0 ? parent.mainLineLeft - 1 : -1;
  }

  /** Returns the place before the first move. */
  public static TreeCursor start(GameRecord record) {
    return new TreeCursor(record);
  }

  /**
   * Returns the place after so many moves of the main line.
   *
   * @throws IndexOutOfBoundsException if the game has not had that many
   */
  public static TreeCursor at(GameRecord record, int mainLineMoves) {
    Objects.checkIndex(mainLineMoves, record.game().moveCount() + 1);
    TreeCursor cursor = start(record);
    while (cursor.position.moveCount() < mainLineMoves) {
      cursor = new TreeCursor(cursor, 0);
    }
    return cursor;
  }

  /** Returns the whole record. */
  public GameRecord record() {
    return record;
  }

  /** Returns the node at this place. */
  public Node node() {
    return node;
  }

  /** Returns the position here; after the main line's last move, with the record's result. */
  public Game game() {
    return isOnMainLine() && position.moveCount() == record.game().moveCount()
        ? record.game()
        : position;
  }

  /** Returns whether this place is part of the record's game, rather than of a variation. */
  public boolean isOnMainLine() {
    return mainLineLeft >= 0;
  }

  /** Returns the place before this one; empty at the start. */
  public Optional<TreeCursor> parent() {
    return Optional.ofNullable(parent);
  }

  /** Returns the places after this one, in the order of {@link Node#children}. */
  public List<TreeCursor> children() {
    return IntStream.range(0, node.children().size())
        .mapToObj(child -> new TreeCursor(this, child))
        .toList();
  }

  /** Replaces the comment here. An empty one removes it. */
  public TreeCursor withComment(String comment) {
    return inRecord(replacing(node.withNotes(node.notes().withComment(SafeText.lines(comment)))));
  }

  /**
   * Adds moves below this place as the last variation, sharing those that are there already. The
   * record's game stays as it is.
   *
   * @throws IllegalArgumentException if a move is out of turn or cannot be played
   */
  public TreeCursor withLine(List<Move> moves) {
    checkLegal(moves);
    TreeCursor fork = this;
    int shared = 0;
    while (shared < moves.size()) {
      int child = fork.node.indexOf(moves.get(shared));
      if (child < 0) {
        List<Node> added = moves.subList(shared, moves.size()).stream().map(Node::of).toList();
        List<Node> children = new ArrayList<>(fork.node.children());
        children.add(Tree.joining(added).root());
        return inRecord(fork.replacing(fork.node.withChildren(children)));
      }
      fork = new TreeCursor(fork, child);
      shared += fork.node.keepsThePosition() ? 0 : 1;
    }
    return this;
  }

  /**
   * Replaces the marks here.
   *
   * @throws IllegalArgumentException if one is off the board
   */
  public TreeCursor withMarks(List<Annotation> marks) {
    if (!marks.stream().map(Annotation::point).allMatch(position.board()::contains)) {
      throw new IllegalArgumentException("A mark is off the board: " + marks);
    }
    return inRecord(
        replacing(node.withNotes(Notes.of(node.comment(), marks, node.notes().properties()))));
  }

  /**
   * Returns the place after a move, which is added if it is new: to the game, if that is unfinished
   * and ends here, and otherwise as the last variation.
   *
   * @throws IllegalArgumentException if the move is out of turn or cannot be played
   */
  public TreeCursor play(Move move) {
    TreeCursor here = withLine(List.of(move));
    if (mainLineLeft == 0 && node.children().isEmpty() && !record.game().isOver()) {
      here = inRecord(record.withFirstLineOf(here.record.tree()));
    }
    TreeCursor child = new TreeCursor(here, here.node.indexOf(move));
    return child.node.keepsThePosition() ? child.play(move) : child;
  }

  /**
   * Returns a place with these stones and this side to move. In a tree that has only its root, that
   * is the new start. A variation that is only a setup is changed. Anywhere else it is a new one.
   *
   * @throws IllegalArgumentException if the board is of another size
   */
  public TreeCursor setUp(Board board, Stone toMove) {
    if (board.size() != position.size()) {
      throw new IllegalArgumentException("The board must be " + position.size() + " points wide");
    }
    Game target = Game.setUp(board, position.rule(), toMove);
    if (parent == null && node.children().isEmpty()) {
      return start(record.withGame(target));
    }
    if (parent != null && node.setup() != null && node.children().isEmpty()) {
      return inRecord(
          replacing(
              new Node(
                  null, Setup.between(parent.position.board(), target), node.notes(), List.of())));
    }
    List<Node> children = new ArrayList<>(node.children());
    children.add(new Node(null, Setup.between(position.board(), target), Notes.NONE, List.of()));
    return new TreeCursor(inRecord(replacing(node.withChildren(children))), children.size() - 1);
  }

  /**
   * Makes the variation that this place is in the first at its fork. At a fork of the main line it
   * becomes the record's game, as far as it is moves in turn. On the main line nothing changes.
   */
  public TreeCursor promoted() {
    TreeCursor branch = this;
    while (branch.parent != null && branch.index == 0 && !branch.parent.isOnMainLine()) {
      branch = branch.parent;
    }
    TreeCursor fork = branch.parent;
    if (fork == null || isOnMainLine()) {
      return this;
    }
    List<Node> children = new ArrayList<>(fork.node.children());
    children.add(0, children.remove(branch.index));
    List<Integer> path = new ArrayList<>(path());
    path.set(fork.path().size(), 0);
    return along(fork.withChildren(children, fork.isOnMainLine()), path);
  }

  /**
   * Deletes this place and all that follows it, and returns the one before. Where the main line is
   * cut, the next variation at that fork takes its place.
   *
   * @throws IllegalStateException at the start
   */
  public TreeCursor deleted() {
    if (parent == null) {
      throw new IllegalStateException("The start cannot be deleted");
    }
    List<Node> children = new ArrayList<>(parent.node.children());
    children.remove(index);
    return parent.inRecord(parent.withChildren(children, isOnMainLine()));
  }

  /** Turns or mirrors the whole record: its stones, moves and marks. */
  public TreeCursor turned(Symmetry symmetry) {
    Turning turning = new Turning(symmetry, position.size());
    Tree tree = new Tree(turning.of(record.tree()), record.nodes().length());
    return inRecord(GameRecord.of(turning.of(record.game()), record.properties(), tree));
  }

  private GameRecord withChildren(List<Node> children, boolean changesTheGame) {
    Node root = rootWith(node.withChildren(children));
    return changesTheGame ? record.withFirstLineOf(root) : record.withRoot(root);
  }

  private void checkLegal(List<Move> moves) {
    Game game = position;
    for (Move move : moves) {
      Point point = move.point();
      Ruling ruling = point == null ? game.pass() : game.playOrForfeit(point);
      if (move.side() != game.toMove() || !(ruling instanceof Game next)) {
        throw new IllegalArgumentException(move.side() + " cannot play " + move + " in " + game);
      }
      game = next;
    }
  }

  private GameRecord replacing(Node replacement) {
    return record.withRoot(rootWith(replacement));
  }

  private Node rootWith(Node replacement) {
    Node changed = replacement;
    for (TreeCursor place = this; place.parent != null; place = place.parent) {
      List<Node> children = new ArrayList<>(place.parent.node.children());
      children.set(place.index, changed);
      changed = place.parent.node.withChildren(children);
    }
    return changed;
  }

  private TreeCursor inRecord(GameRecord other) {
    return along(other, path());
  }

  private static TreeCursor along(GameRecord other, List<Integer> path) {
    TreeCursor cursor = start(other);
    for (int child : path) {
      cursor = new TreeCursor(cursor, child);
    }
    return cursor;
  }

  private List<Integer> path() {
    Deque<Integer> path = new ArrayDeque<>();
    for (TreeCursor place = this; place.parent != null; place = place.parent) {
      path.push(place.index);
    }
    return List.copyOf(path);
  }

  /** Cursors are equal at the same place in equal records. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TreeCursor cursor
        && path().equals(cursor.path())
        && record.equals(cursor.record);
  }

  @Override
  public int hashCode() {
    return path().hashCode();
  }

  /** Returns the position, for people to read. */
  @Override
  public String toString() {
    return position.toString();
  }
}
