package gomoku.record;

import gomoku.rules.Board;
import gomoku.rules.Game;
import gomoku.rules.Stone;
import org.jspecify.annotations.Nullable;

/** Reads one SGF game: first its main line, where a fault is an error, and then its tree. */
final class SgfReader {
  private final Source source;
  private final SgfScanner line;
  private final Replay replay;
  private final SgfValues values;

  /** The edits and the turn given since the last move; the next move or the end applies them. */
  private @Nullable BoardEditor setup;

  private @Nullable Stone statedTurn;

  private SgfReader(Source source, int start, Replay replay) {
    this.source = source;
    this.replay = replay;
    line = new SgfScanner(source, start);
    values = new SgfValues(source, line, replay);
  }

  static GameRecord read(Source source, int start, RecordReader defaults) throws RecordException {
    SgfHeader header = new SgfHeader(source, start);
    Game game = new SgfReader(source, start, header.replay(defaults)).play();
    Tree tree = new SgfTreeReader(source, start, header.replay(defaults)).read(game);
    Game ended = header.end(game);
    return GameRecord.of(
        ended, header.properties(), tree.withRootNotes(header.rest(tree.root().notes(), ended)));
  }

  private Game play() throws RecordException {
    while (line.nextOnMainLine()) {
      switch (line.name()) {
        case "B" -> move(Stone.X);
        case "W" -> move(Stone.O);
        case "AB" -> edit(Stone.X);
        case "AW" -> edit(Stone.O);
        case "AE" -> edit(null);
        case "PL" -> statedTurn = values.turn();
        default -> {}
      }
    }
    giveTurnTo(statedTurn != null ? statedTurn : likelyTurn());
    return replay.game();
  }

  private void move(Stone side) throws RecordException {
    giveTurnTo(side);
    replay.play(line.offset(), values.move());
  }

  private void giveTurnTo(Stone side) {
    Game game = replay.game();
    Board board = setup == null ? game.board() : setup.board();
    setup = null;
    statedTurn = null;
    if (game.moveCount() == 0 || !board.equals(game.board())) {
      if (game.moveCount() > 0) {
        source.warn("Stones are added or removed in mid-game; the moves before became setup.");
      }
      replay.setUp(board, side);
    } else if (game.toMove() != side && !game.isOver()) {
      if (!game.mustPass()) {
        source.warn("A side moves twice in a row; a pass was put between.");
      }
      replay.skipTurn();
    }
  }

  private Stone likelyTurn() {
    Board board = setup == null ? board() : setup.board();
    return board.equals(board()) ? replay.game().toMove() : SgfValues.likelyTurn(board);
  }

  private void edit(@Nullable Stone stone) throws RecordException {
    if (setup == null) {
      setup = new BoardEditor(board());
    }
    values.edit(setup, stone);
  }

  private Board board() {
    return replay.game().board();
  }
}
