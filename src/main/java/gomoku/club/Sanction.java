package gomoku.club;

/** What an admin can do to a member. */
public enum Sanction {
  /** Nobody hears them. */
  SILENCE,
  /** They may not connect. */
  BAN
}
