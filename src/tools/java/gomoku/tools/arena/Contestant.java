package gomoku.tools.arena;

import gomoku.rules.Game;
import gomoku.rules.Point;
import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/** One side of a match. */
interface Contestant extends AutoCloseable {
  /** A move, and how long it took by the arena's clock. */
  record Reply(Point point, double millis) {}

  /** Gets ready for a game from this opening. */
  void start(Game opening) throws IOException;

  /** Moves. An engine that has died, hangs or talks nonsense throws. */
  Reply move(Game game) throws IOException;

  @Override
  void close();

  /** Starts {@code COMMAND,key=value,...}, or {@code own,key=value,...} inside this process. */
  static Contestant of(String description, int turnMillis) throws IOException {
    String[] parts = description.split(",", -1);
    Map<String, String> settings = new LinkedHashMap<>();
    for (String setting : Arrays.copyOfRange(parts, 1, parts.length)) {
      String[] halves = setting.split("=", 2);
      if (halves.length < 2) {
        throw new IOException("Write a setting as key=value, not " + setting);
      }
      settings.put(halves[0], halves[1]);
    }
    return parts[0].equals("own")
        ? OwnEngine.of(settings, turnMillis)
        : new GomocupEngine(parts[0], settings, turnMillis);
  }
}
