package gomoku.ui.screen;

import gomoku.coach.Lesson;
import gomoku.engine.Skill;
import gomoku.lobby.LobbyConnection;
import gomoku.match.Clocks;
import gomoku.match.Match;
import gomoku.match.Terms;
import gomoku.store.SavedGames;
import gomoku.store.Store;
import gomoku.terminal.Console;
import gomoku.ui.OpenedMatch;
import gomoku.ui.Player;
import gomoku.ui.PuzzleChoice;
import gomoku.ui.StoredTerms;
import gomoku.ui.TermField;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandException;
import gomoku.ui.control.FrontEnd;
import gomoku.ui.control.MenuCommands;
import gomoku.ui.control.ReviewController;
import gomoku.ui.control.StudyController;
import gomoku.ui.control.TreeController;
import gomoku.ui.screen.coach.LessonScreen;
import gomoku.ui.screen.coach.PuzzleScreen;
import gomoku.ui.screen.kit.Confirm;
import gomoku.ui.screen.kit.Window;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The full-screen front end: the start menu, and over it whatever was asked for. */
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

  /** Puts the start menu in the window, with whatever {@code first} opens over it. */
  public Window open(Consumer<FrontEnd> first) {
    window.push(new StartMenu(this));
    window.act(() -> first.accept(this));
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
  public void browse(TreeController tree) {
    window.push(
        tree instanceof StudyController study
            ? new StudyScreen(window, study)
            : tree instanceof ReviewController review
                ? new ReviewScreen(review)
                : new TreeScreen(tree));
  }

  @Override
  public void solve(PuzzleChoice choice) {
    stopAnyClock();
    window.push(new PuzzleScreen(window, this, choice));
  }

  @Override
  public void learn(Lesson first) {
    stopAnyClock();
    window.push(new LessonScreen(window, this, first));
  }

  @Override
  public void enterLobby(LobbyConnection lobby) {
    window.home();
    window.push(new LobbyScreen(this, lobby));
  }

  @Override
  public void showGames(List<SavedGames.Entry> games, int page) {
    window.push(new OpenScreen(this, games));
  }

  @Override
  public void showOpenings() {
    window.push(new OpeningsScreen(this));
  }

  @Override
  public void showProgress() {
    window.push(new ProgressScreen(this));
  }

  @Override
  public void showSettings() {
    window.push(new SettingsScreen(this));
  }

  @Override
  public void showHosting() {
    window.push(new HostScreen(this));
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

  /** Makes an opponent the start menu's choice, and starts a game on the menu's terms. */
  void startAgainst(Skill opponent) throws CommandException {
    StoredTerms stored = new StoredTerms(store());
    stored.choose(opponent);
    start(stored.load(damage -> {}));
  }

  void start(Terms terms) throws CommandException {
    play(player.matches().start(TermField.checked(terms, List.of())));
  }

  /** A timed game is left, not covered, for anything that takes a while. */
  private void stopAnyClock() {
    if (ownGame().map(match -> match.state().clocks()).map(Clocks::running).isPresent()) {
      window.home();
    }
  }
}
