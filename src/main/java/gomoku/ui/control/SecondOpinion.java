package gomoku.ui.control;

import gomoku.coach.Phrases;
import gomoku.match.EngineTask;
import gomoku.match.ExternalEngine;
import gomoku.rules.Game;
import gomoku.terminal.Text;
import java.io.IOException;
import java.util.Optional;

/** The move that another program, if one was named, would play on the study board. */
final class SecondOpinion {
  /** Short, because our own analysis waits behind it. */
  private static final long MILLIS = 500;

  private final FrontEnd front;
  private final EngineTask task = new EngineTask();
  private Optional<String> said = Optional.empty();

  SecondOpinion(FrontEnd front) {
    this.front = front;
  }

  /** A sentence with its move, or with what went wrong. */
  Optional<String> said() {
    return said;
  }

  void ask(Game game) {
    front.player().engines().external().ifPresent(other -> ask(other, game));
  }

  private void ask(ExternalEngine other, Game game) {
    said = Optional.of(other.name() + " is thinking...");
    task.await(
        front.player().engines().submit(MILLIS, (engine, millis, stop) -> answer(other, game)),
        front,
        sentence -> said = Optional.of(sentence),
        this::drop);
  }

  void drop() {
    task.cancel();
    said = Optional.empty();
  }

  /** It is left to finish, since the protocol can stop a search only by ending the program. */
  private static String answer(ExternalEngine other, Game game) {
    try {
      return other.name() + " plays " + Phrases.point(other.move(game, MILLIS, () -> false)) + ".";
    } catch (IOException fault) {
      return Text.clean(other.name() + " " + fault.getMessage() + ".");
    }
  }
}
