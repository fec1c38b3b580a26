package gomoku.ui.line;

import gomoku.engine.Engine;
import gomoku.match.Engines;
import gomoku.match.HandTicker;
import gomoku.match.Ticker;
import gomoku.match.UnsavedGames;
import gomoku.store.Store;
import gomoku.ui.Flags;
import gomoku.ui.Player;
import gomoku.ui.control.FrontEnd;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Runs line mode on typed text, with the real engine on the test's own thread. */
public final class Script {
  private Script() {}

  public static Player player(Store store, boolean hostPaths, Flags flags) {
    Ticker ticker = new HandTicker();
    Engine engine = new Engine(1, 1);
    Engines engines =
        new Engines() {
          @Override
          public <T> CompletableFuture<T> submit(long millis, Work<T> task) {
            return CompletableFuture.completedFuture(task.run(engine, millis, () -> false));
          }
        };
    return new Player("", store, engines, ticker, new UnsavedGames(ticker), hostPaths, flags, null);
  }

  /** Types lines, of which {@code |} may separate several, and returns all that is printed. */
  static String run(Player player, String input) {
    return run(player, front -> {}, input);
  }

  public static String run(Player player, Consumer<FrontEnd> first, String input) {
    StringWriter out = new StringWriter();
    Lines lines = new StreamLines(new StringReader(input.replace('|', '\n')), out);
    new LineMode(player, lines).run(first);
    return out.toString();
  }
}
