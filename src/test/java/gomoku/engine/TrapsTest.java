package gomoku.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Games;
import gomoku.rules.Game;
import gomoku.rules.Rule;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * Positions from the engine's own Renju games, in which o has no win by fours alone, but wins by a
 * three whose defences are forbidden: at once in half of them, and after a four in the rest. Trying
 * every reply of x's showed each to be a win.
 */
class TrapsTest {
  @Test
  void nearlyEveryTrapIsProvedAtAGlance() throws IOException {
    try (InputStream file = getClass().getResourceAsStream("renju-traps.txt")) {
      List<String> traps = new String(file.readAllBytes(), UTF_8).lines().toList();
      assertThat(traps).hasSize(50).filteredOn(TrapsTest::isProved).hasSizeGreaterThanOrEqualTo(48);
    }
  }

  private static boolean isProved(String moves) {
    Game game = Games.played(15, Rule.RENJU, moves);
    Integer winIn = new Engine(1, 1).analyze(game, Limits.NONE.withNodes(5000)).best().winIn();
    return winIn != null && winIn > 0;
  }
}
