package gomoku.ui.control;

import gomoku.coach.Lesson;
import gomoku.lobby.LobbyConnection;
import gomoku.match.Match;
import gomoku.store.StoreException;
import gomoku.ui.OpenedMatch;
import gomoku.ui.Player;
import gomoku.ui.PuzzleChoice;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandException;
import gomoku.ui.page.BoardPage;
import gomoku.ui.page.ListPage;
import java.util.Optional;
import java.util.concurrent.Executor;

/**
 * The screens or line mode, as the controllers need them. As an executor it runs a task on the
 * player's thread, and any thread may hand it one; all else is for that thread alone.
 */
public interface FrontEnd extends Executor {
  Player player();

  MenuCommands menu();

  /** Whether it redraws as things happen, and so can show work that is still going on. */
  boolean isLive();

  void say(String text);

  void warn(String text);

  /** Says that a wait begins, where nothing else would show it. */
  default void sayWorking(String text) {}

  void confirm(String question, Command.Action onYes) throws CommandException, StoreException;

  /** Leaves whatever is open for one of the player's own games, which is then their newest. */
  void play(OpenedMatch game);

  /** The game last given to {@link #play}. */
  Optional<Match> ownGame();

  /** Opens a page over what is there. */
  void open(BoardPage page);

  /** Opens a page that takes a while, so that no game's clock may run under it. */
  void openOffTheClock(BoardPage page);

  void show(ListPage page);

  void enterLobby(LobbyConnection lobby);

  void showSettings();

  void showHome();

  /** Closes the context that the player is in. */
  void back();

  /** Closes all that is open, before something else is opened in its place. */
  void closeAll();

  /** Closes the list that has just been chosen from, if it is still in the way. */
  default void closeList() {}

  default void browse(TreeController tree) {
    open(tree.page());
  }

  default void solve(PuzzleChoice choice) {
    openOffTheClock(new PuzzleController(this, choice));
  }

  default void learn(Lesson first) {
    openOffTheClock(new LessonController(this, first));
  }
}
