package gomoku.ui;

import gomoku.match.MatchState;
import gomoku.store.SavedGames;
import org.jspecify.annotations.Nullable;

/**
 * A line in the list of a player's games.
 *
 * @param summary who played and how it stands, or why the file cannot be opened
 * @param state null if the file is damaged
 */
public record Saved(SavedGames.Entry entry, String summary, @Nullable MatchState state) {}
