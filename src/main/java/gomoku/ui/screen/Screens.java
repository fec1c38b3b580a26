package gomoku.ui.screen;

import gomoku.lobby.LobbyConnection;
import gomoku.match.Clocks;
import gomoku.match.Match;
import gomoku.store.Store;
import gomoku.terminal.Console;
import gomoku.ui.CourseProgress;
import gomoku.ui.OpenedMatch;
import gomoku.ui.Player;
import gomoku.ui.command.Command;
import gomoku.ui.control.FrontEnd;
import gomoku.ui.control.HomePage;
import gomoku.ui.control.MenuCommands;
import gomoku.ui.page.BoardPage;
import gomoku.ui.page.ListPage;
import gomoku.ui.screen.kit.Confirm;
import gomoku.ui.screen.kit.PageScreen;
import gomoku.ui.screen.kit.View;
import gomoku.ui.screen.kit.Window;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The full-screen front end: the home page, and over it whatever was asked for. */
public final class Screens implements FrontEnd {
  private final Window window;
  private final Player player;
  private final MenuCommands menu;
  private @Nullable Match latest;

  public Screens(Console console, Player player) {
    this.window = new Window(console, player);
    this.player = player;
    this.menu = new MenuCommands(this, player);
  }

  /** Puts the home page in the window, with whatever {@code first} opens over it. */
  public Window open(Consumer<FrontEnd> first) {
    View home = PageScreen.of(new HomePage(this));
    window.push(home);
    window.act(
        () -> {
          first.accept(this);
          // A guest would be asked at every visit, and has a notice to read.
          if (window.isTop(home)
              && player.notice().isEmpty()
              && new CourseProgress(player).isNewcomer()) {
            window.push(new Welcome(this));
          }
        });
    return window;
  }

  @Override
  public Player player() {
    return player;
  }

  @Override
  public MenuCommands menu() {
    return menu;
  }

  @Override
  public boolean isLive() {
    return true;
  }

  @Override
  public void execute(Runnable task) {
    window.post(task);
  }

  @Override
  public void say(String text) {
    window.news().add(text);
  }

  @Override
  public void warn(String text) {
    window.news().warn(text);
  }

  @Override
  public void confirm(String question, Command.Action onYes) {
    window.push(new Confirm(window, question, onYes));
  }

  @Override
  public void play(OpenedMatch game) {
    window.home();
    latest = game.match();
    latest.save();
    window.push(new GameScreen(this, game.match(), null));
    game.notes().forEach(this::say);
  }

  @Override
  public Optional<Match> ownGame() {
    return Optional.ofNullable(latest);
  }

  @Override
  public void open(BoardPage page) {
    window.push(PageScreen.of(page));
  }

  /** A timed game is left, and any other is only covered. */
  @Override
  public void openOffTheClock(BoardPage page) {
    if (ownGame().map(match -> match.state().clocks()).map(Clocks::running).isPresent()) {
      window.home();
    }
    open(page);
  }

  @Override
  public void show(ListPage page) {
    window.push(PageScreen.of(page));
  }

  @Override
  public void closeList() {
    window.pop();
  }

  @Override
  public void enterLobby(LobbyConnection lobby) {
    window.home();
    window.push(new LobbyScreen(this, lobby));
  }

  @Override
  public void showSettings() {
    window.push(new SettingsScreen(this));
  }

  @Override
  public void showHome() {
    window.home();
  }

  @Override
  public void closeAll() {
    window.home();
  }

  @Override
  public void back() {
    window.pop();
  }

  Window window() {
    return window;
  }

  Store store() {
    return player.store();
  }
}
