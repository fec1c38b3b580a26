package gomoku.ui;

import gomoku.match.Match;
import java.util.List;

/**
 * A match that is ready to be joined.
 *
 * @param notes sentences that the player should see about where it came from
 */
public record OpenedMatch(Match match, List<String> notes) {
  public OpenedMatch(Match match, String... notes) {
    this(match, List.of(notes));
  }
}
