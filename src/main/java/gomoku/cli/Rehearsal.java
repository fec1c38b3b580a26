package gomoku.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;

import gomoku.concurrent.DaemonThreads;
import gomoku.engine.Engine;
import gomoku.match.LocalEngines;
import gomoku.match.Terms;
import gomoku.match.Ticker;
import gomoku.store.Setting;
import gomoku.store.Store;
import gomoku.store.StoreException;
import gomoku.terminal.Capabilities;
import gomoku.terminal.Console;
import gomoku.terminal.LocalTerminal;
import gomoku.terminal.Size;
import gomoku.ui.Flags;
import gomoku.ui.OpenedMatch;
import gomoku.ui.Player;
import gomoku.ui.screen.Screens;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Writer;
import org.jline.utils.Signals;
import picocli.CommandLine;

/**
 * Goes through a start with nobody watching. The launcher runs it once, with a scratch data folder,
 * and has the JVM keep the classes that it loaded as a class-data archive.
 */
final class Rehearsal {
  private static final long PLAY_MILLIS = 500;

  private Rehearsal() {}

  public static void main(String[] args) throws StoreException {
    Main.prepare(new PrintWriter(Writer.nullWriter()));
    String[] flags = {"--size", "19", "--ai-depth", "4", "--rule", "renju", "--clock", "5+3"};
    drawAhead();
    Main.commandLine(flags).parseArgs(flags);
    GameFlags game = new GameFlags();
    CommandLine command = Parsing.configure(new CommandLine(game));
    command.parseArgs(flags);
    // With no terminal these do nothing, but they take the way that a real start takes.
    LocalTerminal.open().ifPresent(LocalTerminal::close);
    Signals.registerDefault("WINCH");
    try (LocalPlay play = new LocalPlay(game.read(command, 1), 1)) {
      Player player = play.player();
      OpenedMatch opened = game.game(player).orElseThrow();
      new Screens(console(" "), player).open(front -> front.play(opened)).run();
      player.store().set(Setting.THEME, "stones");
      new Screens(console("p "), player).open(front -> {}).run();
    }
  }

  /**
   * Draws a game that nobody sees, on another thread. The first frame has many classes to link, and
   * that can go on while the flags are parsed.
   */
  static void drawAhead() {
    new DaemonThreads("draw-ahead").newThread(Rehearsal::drawUnseenFrame).start();
  }

  private static void drawUnseenFrame() {
    Player player =
        Player.local(Store.none(), new LocalEngines(Engine::new), Ticker.system(1), Flags.NONE);
    Console console = console("");
    console.step(
        new Screens(console, player)
            .open(front -> front.play(player.matches().start(Terms.DEFAULT))));
  }

  private static Console console(String keys) {
    Console console =
        new Console(
            OutputStream.nullOutputStream(),
            new Size(80, 24),
            Capabilities.of("xterm-direct", name -> null));
    console.receive(keys.getBytes(US_ASCII));
    console.after(PLAY_MILLIS, () -> console.stop(""));
    return console;
  }
}
