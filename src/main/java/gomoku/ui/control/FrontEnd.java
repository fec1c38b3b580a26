package gomoku.ui.control;

import gomoku.coach.Lesson;
import gomoku.lobby.LobbyConnection;
import gomoku.match.Match;
import gomoku.store.SavedGames;
import gomoku.store.StoreException;
import gomoku.ui.OpenedMatch;
import gomoku.ui.Player;
import gomoku.ui.PuzzleChoice;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;

/**
 * The screens or line mode, as the controllers need them. As an executor it runs a task on the
 * player's thread, and any thread may hand it one; all else is for that thread alone.
 */
public interface FrontEnd extends Executor {
  Player player();

  MenuCommands menu();

  void say(String text);

  void warn(String text);

  /** Says that a wait begins, where nothing else would show it. */
  default void sayWorking(String text) {}

  void confirm(String question, Command.Action onYes) throws CommandException, StoreException;

  /** Leaves whatever is open for one of the player's own games, which is then their newest. */
  void play(OpenedMatch game);

  /** The game last given to {@link #play}. */
  Optional<Match> ownGame();

  void browse(TreeController tree);

  void solve(PuzzleChoice choice);

  void learn(Lesson first);

  void enterLobby(LobbyConnection lobby);

  void showGames(List<SavedGames.Entry> games, int page) throws CommandException;

  /** Lists Renju's 26 openings. */
  void showOpenings();

  void showProgress();

  void showSettings();

  void showHosting();

  /** Closes the context that the player is in. */
  void back();
}
