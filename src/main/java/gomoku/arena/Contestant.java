package gomoku.arena;

import gomoku.rules.Game;
import gomoku.rules.Point;
import java.io.IOException;

/** An engine that plays one game at a time. */
public interface Contestant extends AutoCloseable {
  /** A move, and how long it took by the arena's clock. */
  record Reply(Point point, double millis) {}

  String name();

  /** Gets ready for a game from this opening, on nobody's time. */
  void start(Game opening) throws IOException;

  /**
   * Moves.
   *
   * @throws IOException with what went wrong, to follow the engine's name
   */
  Reply move(Game game) throws IOException;

  @Override
  void close();
}
