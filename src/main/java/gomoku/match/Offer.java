package gomoku.match;

import gomoku.rules.Role;

/** Something that one player asks for, and that happens only if the other agrees. */
public record Offer(Kind kind, Role by) {
  /** What can be asked for. */
  public enum Kind {
    DRAW,
    TAKE_BACK,
    REMATCH
  }
}
