package gomoku.record;

import gomoku.rules.Board;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Plays through the main line of one SGF game. */
final class SgfReader {
  private final Source source;
  private final SgfMainLine line;
  private final Replay replay;

  /** The edits and the turn given since the last move; the next move or the end applies them. */
  private @Nullable SgfSetup setup;

  private @Nullable Stone statedTurn;

  private SgfReader(Source source, int start, Replay replay) {
    this.source = source;
    this.replay = replay;
    line = new SgfMainLine(source, start);
  }

  static GameRecord read(Source source, int start, RecordReader defaults) throws RecordException {
    SgfHeader header = new SgfHeader(source, start);
    Game game = new SgfReader(source, start, header.replay(defaults)).play();
    return new GameRecord(header.end(game), header.properties());
  }

  private Game play() throws RecordException {
    while (line.next()) {
      switch (line.name()) {
        case "B" -> move(Stone.X);
        case "W" -> move(Stone.O);
        case "AB" -> edit(Stone.X);
        case "AW" -> edit(Stone.O);
        case "AE" -> edit(null);
        case "PL" -> statedTurn = turn();
        default -> {}
      }
    }
    giveTurnTo(statedTurn != null ? statedTurn : likelyTurn());
    return replay.game();
  }

  private void move(Stone side) throws RecordException {
    giveTurnTo(side);
    String value = value();
    // On 20x20, tt is a corner.
    boolean isPass =
        value.isEmpty() || value.equals("pass") || (value.equals("tt") && board().size() < 20);
    replay.play(line.offset(), isPass ? null : point(value));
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
    if (board.equals(board())) {
      return replay.game().toMove();
    }
    return board.stones(Stone.X).size() > board.stones(Stone.O).size() ? Stone.O : Stone.X;
  }

  private void edit(@Nullable Stone stone) throws RecordException {
    String value = value();
    if (value.isEmpty()) {
      return;
    }
    if (setup == null) {
      setup = new SgfSetup(board());
    }
    int colon = value.indexOf(':');
    setup.fill(
        setupPoint(colon < 0 ? value : value.substring(0, colon)),
        setupPoint(value.substring(colon + 1)),
        stone);
  }

  private Point setupPoint(String letters) throws RecordException {
    if (!isPoint(letters) || !board().contains(point(letters))) {
      throw source.error(
          line.offset(),
          "in the setup, "
              + (isPoint(letters) ? replay.offBoard(point(letters)) : notAPoint(letters)));
    }
    return point(letters);
  }

  private Stone turn() throws RecordException {
    return switch (value()) {
      case "b", "1", "black" -> Stone.X;
      case "w", "2", "white" -> Stone.O;
      default ->
          throw source.error(
              line.offset(), "PL is " + Text.quote(line.value()) + ". Make it PL[B] or PL[W].");
    };
  }

  private Point point(String letters) throws RecordException {
    if (!isPoint(letters)) {
      throw replay.error(line.offset(), notAPoint(letters));
    }
    return new Point(letters.charAt(0) - 'a', board().size() - 1 - (letters.charAt(1) - 'a'));
  }

  private static boolean isPoint(String letters) {
    return letters.length() == 2 && isLetter(letters.charAt(0)) && isLetter(letters.charAt(1));
  }

  private static boolean isLetter(char character) {
    return character >= 'a' && character <= 'z';
  }

  private static String notAPoint(String value) {
    return Text.quote(value) + " is not an SGF point. Write two letters, such as hh.";
  }

  private String value() {
    return line.value().strip().toLowerCase(Locale.ROOT);
  }

  private Board board() {
    return replay.game().board();
  }
}
