package gomoku.record;

import static gomoku.record.MainLine.before;

import gomoku.record.MainLine.Step;
import gomoku.rules.Board;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads every node of an SGF game whose main line is known to be legal. */
final class SgfTreeReader {
  /** Moves, marks and texts: as many as leave room in a 256 MB heap. */
  private static final int MAX_ITEMS = 1_000_000;

  /** Judging a whole board takes as long as this many moves. */
  private static final int ITEMS_A_SETUP = 20;

  private static final int MAX_WARNINGS = 3;

  private final Source source;
  private final SgfScanner scanner;
  private final Replay replay;
  private final SgfValues values;
  private final SgfNotes notes;

  /** The nodes from the root to here. Each holds the children that are complete. */
  private final List<Step> path = new ArrayList<>();

  /** The length of the path at each bracket that is open. */
  private final Deque<Integer> forks = new ArrayDeque<>();

  /** Empty until the main line has ended. */
  private List<Step> mainLine = List.of();

  /** The positions of the game that are still to come, so that none is judged twice. */
  private final Deque<Game> judged = new ArrayDeque<>();

  private boolean isInRoot = true;
  private int pathBeforeNode = 1;
  private Game afterLastMove;
  private @Nullable BoardEditor editor;
  private @Nullable Stone statedTurn;
  private int items;
  private int cuts;

  SgfTreeReader(Source source, int start, Replay replay) {
    this.source = source;
    this.replay = replay;
    scanner = new SgfScanner(source, start);
    values = new SgfValues(source, scanner, replay);
    notes = new SgfNotes(replay.game().size());
    afterLastMove = replay.game();
    path.add(new Step(null, null, afterLastMove));
  }

  /** Returns the tree whose main line is the game. */
  Tree read(Game game) throws RecordException {
    for (Game position = game; position.moveCount() > 0; position = before(position)) {
      judged.push(position);
    }
    do {
      try {
        readToken();
      } catch (RecordException illegal) {
        if (mainLine.isEmpty()) {
          throw illegal;
        }
        cut(illegal);
      }
    } while (!forks.isEmpty() && items <= MAX_ITEMS);
    if (cuts > MAX_WARNINGS) {
      source.warn("In all, " + cuts + " variations were cut short.");
    }
    if (!forks.isEmpty()) {
      source.warn(
          "The record is past the limit of 1,000,000 moves, marks and texts, so only its main line"
              + " is whole. Keep the original file.");
      closeTo(1);
    }
    return mainLine.isEmpty()
        ? Tree.of(game).withRootNotes(last().notes)
        : MainLine.fit(mainLine, game);
  }

  private void readToken() throws RecordException {
    switch (scanner.next()) {
      case VALUE -> readValue();
      case NODE -> endNode(!scanner.isInRoot());
      case OPEN -> {
        endNode(false);
        forks.push(path.size());
      }
      case CLOSE -> {
        endNode(true);
        if (mainLine.isEmpty()) {
          mainLine = List.copyOf(path);
        }
        closeTo(forks.pop());
      }
    }
  }

  private void readValue() throws RecordException {
    String name = scanner.name();
    switch (name) {
      case "B" -> move(Stone.X);
      case "W" -> move(Stone.O);
      case "AB" -> edit(Stone.X);
      case "AW" -> edit(Stone.O);
      case "AE" -> edit(null);
      case "PL" -> statedTurn = values.turn();
      default -> {
        if (!mainLine.isEmpty() || !Sgf.isHeader(name)) {
          items += notes.add(name, scanner.value());
        }
      }
    }
  }

  private void move(Stone side) throws RecordException {
    applySetup();
    replay.resume(Node.withTurn(last().position, side));
    Point point = values.move();
    if (point != null || !replay.game().isOver()) {
      play(point);
      afterLastMove = replay.game();
      add(new Step(new Move(side, point), null, afterLastMove));
    }
  }

  private void play(@Nullable Point point) throws RecordException {
    Game next = mainLine.isEmpty() ? judged.peek() : null;
    if (next != null && follows(next, replay.game(), point)) {
      replay.resume(judged.pop());
    } else {
      replay.play(scanner.offset(), point);
    }
  }

  private static boolean follows(Game next, Game position, @Nullable Point point) {
    return next.moveCount() == position.moveCount() + 1
        && Objects.equals(next.lastMove().orElseThrow().point(), point)
        && before(next).toMove() == position.toMove()
        && before(next).board().equals(position.board());
  }

  private void edit(@Nullable Stone stone) throws RecordException {
    if (editor == null) {
      editor = new BoardEditor(last().position.board());
      items += ITEMS_A_SETUP;
    }
    values.edit(editor, stone);
  }

  private void applySetup() {
    Game before = last().position;
    Board board = editor == null ? null : editor.board();
    if (board != null && !board.equals(before.board())) {
      Stone turn = statedTurn != null ? statedTurn : SgfValues.likelyTurn(board);
      Game position = Game.setUp(board, before.rule(), turn);
      Setup setup = Setup.between(before.board(), position);
      items += setup.changes().size();
      // Stones that are shown and taken off again leave the game as it was.
      boolean isUndone = mainLine.isEmpty() && board.equals(afterLastMove.board());
      add(new Step(null, setup, isUndone ? afterLastMove : position));
    }
    editor = null;
    statedTurn = null;
  }

  /** The notes go to the node's last move or setup, or else to a node of their own. */
  private void endNode(boolean endsRoot) {
    applySetup();
    if (isInRoot) {
      // As in the header, all before the second ";" is the root.
      isInRoot = !endsRoot;
      path.get(0).notes = endsRoot ? notes.take() : Notes.NONE;
    } else {
      Notes written = notes.take();
      if (!written.isEmpty()) {
        if (path.size() == pathBeforeNode) {
          add(new Step(null, null, last().position));
        }
        last().notes = written;
      }
    }
    pathBeforeNode = path.size();
  }

  private void cut(RecordException cause) {
    items++;
    if (++cuts <= MAX_WARNINGS) {
      source.warn("A variation was cut short. " + cause.getMessage());
    }
    editor = null;
    notes.take();
    scanner.skipBranch();
  }

  /** Completes the nodes past a length of the path. Those of the main line wait for the end. */
  private void closeTo(int length) {
    while (path.size() > length) {
      Step step = path.remove(path.size() - 1);
      if (path.size() >= mainLine.size() || mainLine.get(path.size()) != step) {
        last().children.add(step.toNode());
      }
    }
    pathBeforeNode = path.size();
  }

  private void add(Step step) {
    path.add(step);
    items++;
  }

  private Step last() {
    return path.get(path.size() - 1);
  }
}
