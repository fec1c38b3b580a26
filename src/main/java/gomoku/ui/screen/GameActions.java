package gomoku.ui.screen;

import gomoku.match.Denial;
import gomoku.match.Match;
import gomoku.match.MatchState;
import gomoku.match.Saving;
import gomoku.rules.Point;
import gomoku.rules.Swap2.Choice;
import gomoku.store.Setting;
import gomoku.store.StoreException;
import gomoku.ui.Coaching;
import gomoku.ui.Player;
import gomoku.ui.Words;
import gomoku.ui.screen.kit.Action;
import gomoku.ui.screen.kit.Confirm;
import gomoku.ui.screen.kit.Cursor;
import gomoku.ui.screen.kit.Prompt;
import gomoku.ui.screen.kit.Window;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** All that a player can do on the game screen, by key, by click or at the prompt. */
final class GameActions {
  private final Navigator navigator;
  private final Window window;
  private final Player player;
  private final Match match;
  private final News news;
  private final Cursor cursor;
  private final GameScreen screen;

  GameActions(Navigator navigator, Match match, News news, Cursor cursor, GameScreen screen) {
    this.navigator = navigator;
    this.window = navigator.window();
    this.player = navigator.player();
    this.match = match;
    this.news = news;
    this.cursor = cursor;
    this.screen = screen;
  }

  /** Returns every key, as the help screen lists them. */
  List<Action> all() {
    return List.of(
        Action.of("[U] Undo", this::undo),
        Action.of("[R] Redo", this::redo),
        Action.of("[T] Hint", this::hint),
        Action.of("[!] Threat marks", this::toggleThreats),
        Action.of("[F] Force a move", match::moveNow),
        Action.of("[:] Type a move", this::prompt),
        Action.of("[B] Browse moves", this::browse),
        Action.of("[E] Review", this::review),
        Action.of("[V] Save as", this::askWhereToSave),
        Action.of("[O] Open", this::open),
        Action.of("[N] New game", this::newGame),
        Action.of("[G] Give up", this::askToResign),
        Action.of("[,] Settings", () -> window.push(new SettingsScreen(navigator))),
        Action.of("[M] Menu", window::home),
        Action.of("[Q] Quit", window::askToQuit));
  }

  /** Returns the few keys that the foot of the screen has room for. */
  List<Action> bar(boolean waiting) {
    List<Action> bar = new ArrayList<>(undoAndRedo());
    bar.addAll(0, List.of(Action.note("Arrows move"), Action.note("Space place")));
    bar.add(
        waiting ? Action.of("[F]orce a move", match::moveNow) : Action.of("hin[T]", this::hint));
    bar.add(Action.of("sa[V]e", this::askWhereToSave));
    if (!waiting && !match.state().canRedo()) {
      bar.add(Action.of("[O]pen", this::open));
    }
    bar.add(Action.of("[M]enu", window::home));
    bar.add(Action.of("[?]Help", this::help));
    return bar;
  }

  List<Action> barForMenu() {
    List<Action> bar = new ArrayList<>(undoAndRedo());
    bar.addAll(0, List.of(Action.note("Up/Down choose"), Action.note("Enter or click: go")));
    bar.add(Action.of("sa[V]e", this::askWhereToSave));
    bar.add(Action.of("[?]Help", this::help));
    return bar;
  }

  void place(Point point) {
    if (match.state().game().board().contains(point)) {
      cursor.moveTo(point);
    }
    explain(match.play(point));
  }

  void choose(Choice choice) {
    explain(match.choose(choice));
  }

  void undo() {
    explain(match.undo());
  }

  void redo() {
    explain(match.redo());
  }

  void hint() {
    if (match.state().awaitsOrdinaryMove()) {
      news.say("");
      match.noteHint();
      screen.advice().askForHint(new Coaching(player), window);
    } else if (match.state().game().isOver()) {
      news.say("E reviews the game.");
    } else {
      news.say("A hint comes on your move, once the sides are settled.");
    }
  }

  void toggleThreats() {
    SettingsScreen.step(navigator, Setting.MARKS, 1);
    news.say("Threat marks are " + (player.store().get(Setting.MARKS) ? "on." : "off."));
  }

  void browse() {
    browse(match.state().game().moveCount());
  }

  void browse(int moveCount) {
    window.push(new BrowseScreen(navigator, match.state(), moveCount));
  }

  void review() {
    if (match.state().game().moveCount() == 0) {
      news.say("There are no moves to review yet.");
    } else {
      match.noteHint();
      screen.inquest().showReview();
    }
  }

  void retry() {
    match.noteHint();
    screen.inquest().retry();
  }

  void help() {
    window.push(new HelpScreen(window, match.state().game().rule(), all()));
  }

  void open() {
    window.push(new OpenScreen(navigator));
  }

  void newGame() {
    if (match.state().game().isOver()) {
      navigator.play(player.matches().rematch(match.state()), "A rematch, with the sides changed.");
    } else {
      restart();
    }
  }

  void restart() {
    MatchState state = match.state();
    if (state.game().moveCount() == 0) {
      navigator.play(player.matches().restart(state));
    } else if (match.saving() instanceof Saving.Saved) {
      navigator.play(player.matches().restart(state), "A new game; the last one is under Open.");
    } else {
      Runnable restart = () -> navigator.play(player.matches().restart(state));
      window.push(new Confirm(window, "This game is not saved. Start a new one?", restart));
    }
  }

  void askToResign() {
    window.push(new Confirm(window, "Give up this game?", () -> explain(match.resign())));
  }

  Prompt prompt() {
    GameCommands commands = new GameCommands(navigator, match, this, news);
    String examples = "h8, undo, save NAME, or paste a game";
    Prompt prompt = new Prompt(window, "Move or command:", "", examples, commands::run);
    window.push(prompt.continuing(GameCommands::isUnfinishedRecord));
    return prompt;
  }

  void askWhereToSave() {
    DateTimeFormatter stamp = DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmm", Locale.ROOT);
    String name = "gomoku-" + stamp.format(LocalDateTime.now(ZoneId.systemDefault()));
    window.push(
        player.hostPaths()
            ? new Prompt(window, "Save as:", name + ".sgf", "a .sgf or .psq file", this::save)
            : new Prompt(window, "Save as:", name, "a name for your copy", this::save));
  }

  void save(String name) {
    if (player.shelf().exists(name)) {
      window.push(new Confirm(window, name + " already exists. Replace it?", () -> write(name)));
    } else {
      write(name);
    }
  }

  private void write(String name) {
    try {
      List<String> losses = player.shelf().saveAs(match.state(), name);
      news.say("Saved as " + name + ".");
      losses.forEach(news::addWarning);
    } catch (StoreException trouble) {
      news.warn(trouble.getMessage());
    }
  }

  private List<Action> undoAndRedo() {
    Action undo = Action.of("[U]ndo", this::undo);
    return match.state().canRedo() ? List.of(undo, Action.of("[R]edo", this::redo)) : List.of(undo);
  }

  private void explain(Optional<Denial> denial) {
    denial.map(Words::denial).ifPresent(news::warn);
  }
}
