package gomoku.lobby;

import gomoku.match.MatchState;
import gomoku.rules.Swap2.Role;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A duel at one moment, as a screen needs it.
 *
 * @param away the players who are not at the board
 * @param adjourned whether the clocks are stopped until both players are back
 * @param waitEnds when the time for an absent player to return runs out
 * @param offer what one player is waiting for the other to answer
 * @param answered the latest offer, if nothing has been played since it was answered
 * @param saved whether the latest change reached the disk
 */
public record DuelView(
    Scoresheet sheet,
    Set<Role> away,
    boolean adjourned,
    long waitEnds,
    @Nullable Offer offer,
    @Nullable Answer answered,
    int spectators,
    boolean saved) {
  /** An offer and what became of it. */
  public record Answer(Offer offer, boolean accepted) {}

  /** Returns the game and its seats. */
  public MatchState match() {
    return sheet.match();
  }

  /** Returns whether a player has waited long enough at an adjourned game to be given it. */
  public boolean mayClaim(Role role, long now) {
    return adjourned && !sheet.isOver() && !away.contains(role) && now >= waitEnds;
  }
}
