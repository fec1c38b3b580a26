package gomoku.lobby;

import gomoku.club.ArbiterAct;
import gomoku.club.Event;
import gomoku.match.Member;

/** Something that a member is told at once, wherever on the server they are. */
public sealed interface Notice {
  /** A challenge names them. */
  record Challenged(Challenge challenge) implements Notice {}

  /** Their challenge was declined, or has become a game by days. */
  record Answered(Member by, boolean accepted) implements Notice {}

  /** A game by days waits for their move, or has ended without them. */
  record Awaited(Member opponent, boolean isOver) implements Notice {}

  /** An arbiter has ruled on them, or on a game of theirs. */
  record Ruled(Event event, ArbiterAct ruling) implements Notice {}
}
