package gomoku.ui.screen;

import gomoku.terminal.Console;
import gomoku.ui.Opened;
import gomoku.ui.Player;
import gomoku.ui.screen.kit.Action;
import gomoku.ui.screen.kit.Screen;
import gomoku.ui.screen.kit.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Puts the game on a player's console: the start menu, and over it whatever was asked for. */
public final class Screens {
  private final Window window;
  private final Player player;
  private final List<Function<Window, Action>> items = new ArrayList<>();
  private String notice = "";
  private Consumer<Navigator> opening = navigator -> {};

  private Screens(Window window, Player player) {
    this.window = window;
    this.player = player;
  }

  /** Prepares the screens for a console. */
  public static Screens on(Console console, Player player) {
    return in(new Window(console), player);
  }

  /** Prepares the screens for a window that is still empty. */
  public static Screens in(Window window, Player player) {
    return new Screens(window, player);
  }

  /** Adds an item to the start menu. It is made afresh for each frame, so its detail can change. */
  public Screens withItem(Function<Window, Action> item) {
    items.add(item);
    return this;
  }

  /** Sets a line that the start menu shows under its title. */
  public Screens withNotice(String line) {
    notice = line;
    return this;
  }

  /** Begins in a game. */
  public Screens withGame(Opened game) {
    opening = navigator -> navigator.play(game);
    return this;
  }

  /** Begins on some other screen. */
  public Screens withScreen(Function<Window, Screen> screen) {
    opening = navigator -> window.push(screen.apply(window));
    return this;
  }

  /** Shows the screens until the player leaves. */
  public void run() {
    open();
    window.run();
  }

  /** Puts the first screens in the window, for a caller that drives the console itself. */
  public void open() {
    Navigator navigator = new Navigator(window, player);
    navigator.applySettings();
    window.push(new StartMenu(navigator, List.copyOf(items), notice));
    opening.accept(navigator);
  }
}
