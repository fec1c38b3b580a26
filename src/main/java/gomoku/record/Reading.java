package gomoku.record;

import gomoku.rules.Game;
import java.util.List;

/**
 * What a {@link RecordReader} found.
 *
 * @param record the game asked for
 * @param format the format that the content was in. One that is only read counts as the nearest
 *     that is written: .lib as SGF, .rec as .psq, and the others as move lists
 * @param games how many games the input holds
 * @param warnings whole sentences for the user, safe to print: other games, an unknown rule, a move
 *     left out, a variation cut short
 */
public record Reading(GameRecord record, Format format, int games, List<String> warnings) {
  /** Copies the warnings. */
  public Reading {
    warnings = List.copyOf(warnings);
  }

  /** Returns the record's game. */
  public Game game() {
    return record.game();
  }
}
