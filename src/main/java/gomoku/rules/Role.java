package gomoku.rules;

/** A player, whichever side they come to hold. */
public enum Role {
  /** Places the first stone, and holds x unless the opening changes that. */
  OPENER,
  /** The other player. */
  RESPONDER;

  /** Returns the other player. */
  public Role other() {
    return this == OPENER ? RESPONDER : OPENER;
  }
}
