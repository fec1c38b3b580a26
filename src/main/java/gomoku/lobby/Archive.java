package gomoku.lobby;

/** Where the games between members are kept. */
public interface Archive {
  /** Writes a game down, and returns whether it is safe. A failure is never thrown. */
  boolean keep(Scoresheet sheet);
}
