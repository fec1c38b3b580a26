package gomoku.ui;

import gomoku.match.MatchState;
import gomoku.store.SavedGames;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A line in the list of a player's games.
 *
 * @param summary who played and how it stands, or why the file cannot be opened
 * @param state null if the file is damaged
 */
public record SavedGame(SavedGames.Entry entry, String summary, @Nullable MatchState state) {
  boolean canContinue() {
    return !entry.named() && state != null && !state.game().isOver();
  }

  /** When it was last written, in local time: {@code 2026-12-25 14:30}. */
  public String when() {
    return DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT)
        .format(entry.modified().atZone(ZoneId.systemDefault()));
  }
}
