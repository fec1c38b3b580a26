package gomoku.rules;

/** The answer to a move: the {@link Game} that follows, or a {@link Refusal}. */
public sealed interface Ruling permits Game, Refusal {
  /**
   * Returns the game that follows a move known to be legal.
   *
   * @throws IllegalArgumentException with the reason, if the move was refused
   */
  default Game orElseThrow() {
    if (this instanceof Refusal refusal) {
      throw new IllegalArgumentException(refusal.reason());
    }
    return (Game) this;
  }
}
