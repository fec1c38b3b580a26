package gomoku.match;

import gomoku.rules.Role;
import java.util.Map;

/** Where one game is written. */
public interface SaveTarget {
  /** Writes a state, and returns the cause and the cure for each player whose copy is not safe. */
  Map<Role, String> write(MatchState state);

  /** A like place for the rematch. */
  SaveTarget forNextGame();
}
