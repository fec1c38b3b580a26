package gomoku.record;

import gomoku.rules.Board;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** A way to write a game down. Store the text as UTF-8. */
public enum Format {
  /** Smart Game Format, which holds every record. */
  SGF,
  /** Piskvork's .psq: the size, the moves and the players. */
  PSQ,
  /** The moves alone, such as {@code h8 i9 j10}. */
  MOVES;

  static final String ALL =
      "Gomoku reads SGF, Piskvork .psq and move lists such as \"h8 i9 j10\"; also .lib, .rif, .pos, .rec, .sav, .bdt, C5, PlayOK, links and diagrams.";

  /**
   * Returns a record as SGF, which is never refused. Records joined end to end are a collection.
   */
  public static String sgf(GameRecord record) {
    return SgfWriter.write(record);
  }

  /** Writes as SGF a tree of moves that begins in a position, and need not fit in memory. */
  public static void sgf(Game start, Variation root, Appendable out) throws IOException {
    SgfWriter.write(start, root, out);
  }

  /**
   * Returns a record in this format, ending with a line break.
   *
   * @throws RecordException if stones or their order would be lost
   */
  public String write(GameRecord record) throws RecordException {
    if (this == SGF) {
      return sgf(record);
    }
    Game game = record.game();
    Game start = game.rewind(0);
    if (!start.board().equals(Board.empty(game.size()))) {
      throw cannotHold("setup stones");
    }
    if (start.toMove() != Stone.X) {
      throw cannotHold("a game that o opens");
    }
    if (game.moves().stream().anyMatch(move -> move.point() == null)) {
      throw cannotHold("a pass");
    }
    return this == PSQ
        ? PsqWriter.write(record)
        : game.moves().stream().map(Move::toString).collect(Collectors.joining(" ", "", "\n"));
  }

  /** Returns a sentence for each thing that a reader of this format would not learn of a record. */
  public List<String> losses(GameRecord record) {
    Game game = record.game();
    List<String> losses = new ArrayList<>();
    if (this == MOVES && game.size() != Board.DEFAULT_SIZE) {
      losses.add("A move list does not hold the size: read it with --size " + game.size() + ".");
    }
    if (this == MOVES && game.rule() != Rule.FREESTYLE) {
      losses.add("A move list does not hold the rule: read it with --rule " + game.rule() + ".");
    }
    if (this == PSQ && game.rule() != Rule.FREESTYLE) {
      losses.add("A .psq file holds the rule only as a league name, which Piskvork ignores.");
    }
    if (this != SGF && game.isOver() && !game.reopen().isOver()) {
      losses.add(title() + " does not hold a result that was reached off the board.");
    }
    List<String> lost = this == SGF ? List.of() : Losses.of(record, this == PSQ);
    if (!lost.isEmpty()) {
      String all = String.join(", ", lost.subList(0, lost.size() - 1));
      String last = (all.isEmpty() ? "" : " or ") + lost.get(lost.size() - 1);
      losses.add(title() + " does not hold the " + all + last + ". SGF keeps them.");
    }
    return List.copyOf(losses);
  }

  private RecordException cannotHold(String what) {
    return new RecordException(title() + " cannot hold " + what + ". Write the game as SGF.");
  }

  private String title() {
    return this == PSQ ? "A .psq file" : "A move list";
  }

  /** Returns the name in lower case, as the {@code --format} flag takes it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
