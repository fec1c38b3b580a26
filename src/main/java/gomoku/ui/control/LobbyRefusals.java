package gomoku.ui.control;

import gomoku.lobby.LobbyRefusal;
import gomoku.ui.command.CommandException;
import gomoku.ui.words.RefusalWords;
import java.util.Optional;

/** Turns the lobby's refusals into the exception that a front end shows. */
final class LobbyRefusals {
  private LobbyRefusals() {}

  static void check(Optional<LobbyRefusal> refusal) throws CommandException {
    if (refusal.isPresent()) {
      throw new CommandException(RefusalWords.of(refusal.get()));
    }
  }
}
