package gomoku.ui.screen;

import gomoku.match.Match;
import gomoku.match.MatchState;
import gomoku.store.Setting;
import gomoku.store.Store;
import gomoku.store.StoreException;
import gomoku.ui.Coaching;
import gomoku.ui.Opened;
import gomoku.ui.Player;
import gomoku.ui.screen.coach.LessonScreen;
import gomoku.ui.screen.coach.PuzzleScreen;
import gomoku.ui.screen.kit.Theme;
import gomoku.ui.screen.kit.Window;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The ways into a game, and what all of one player's screens share. */
final class Navigator {
  /** A way to get at a game that may turn out to be missing or damaged. */
  interface Source {
    Opened open() throws StoreException;
  }

  private final Window window;
  private final Player player;
  private @Nullable Match latest;

  Navigator(Window window, Player player) {
    this.window = window;
    this.player = player;
  }

  Window window() {
    return window;
  }

  Player player() {
    return player;
  }

  Store store() {
    return player.store();
  }

  void applySettings() {
    Theme theme = Theme.named(store().get(Setting.THEME));
    window.configure(theme, player.wantsMouse(), store().get(Setting.BELL));
  }

  /** Leaves whatever is open for a match. */
  void play(Match match, String... notes) {
    play(new Opened(match, List.of(notes)));
  }

  void play(Opened opened) {
    window.home();
    latest = opened.match();
    window.push(new GameScreen(this, opened.match(), opened.notes()));
  }

  /** Opens a game; if that fails, nothing changes, and the reason is passed on. */
  void open(Source source, Consumer<String> onTrouble) {
    try {
      play(source.open());
    } catch (StoreException trouble) {
      onTrouble.accept(trouble.getMessage());
    }
  }

  /** Starts a new game from so many moves into another. */
  void playOn(MatchState state, int moveCount) {
    play(
        player.matches().playOn(state, moveCount), "A new game from move " + (moveCount + 1) + ".");
  }

  void puzzles() {
    window.push(new PuzzleScreen(window, player, new Coaching(player).nextPuzzle()));
  }

  void puzzle(String id) throws StoreException {
    window.push(new PuzzleScreen(window, player, new Coaching(player).find(id)));
  }

  void lessons() {
    window.push(new LessonScreen(window));
  }

  /** Returns the match just left, if it is unfinished. It can go on even if it was not saved. */
  Optional<Match> unfinished() {
    return Optional.ofNullable(latest)
        .filter(match -> !match.state().game().isOver() && match.state().game().moveCount() > 0);
  }
}
