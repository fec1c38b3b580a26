package gomoku.cli;

import gomoku.lobby.LobbyConnection;
import gomoku.ssh.RemoteInput;
import gomoku.ssh.RemoteSession;
import gomoku.store.StoreException;
import gomoku.terminal.Console;
import gomoku.terminal.ConsolePool;
import gomoku.terminal.InputPace;
import gomoku.terminal.Size;
import gomoku.ui.OpenedMatch;
import gomoku.ui.Player;
import gomoku.ui.control.FrontEnd;
import gomoku.ui.control.LobbyController;
import gomoku.ui.line.LineMode;
import gomoku.ui.screen.Screens;
import gomoku.ui.screen.kit.Window;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Puts the same screens and line mode as local play on an SSH session. */
record RemotePlay(RemoteSession session, Player player, LobbyConnection lobby, InputPace pace) {
  /** Plays until the player has gone, and then takes them out of the lobby. */
  CompletableFuture<Void> play(GameFlags flags, boolean lobbyAsked, ConsolePool pool)
      throws StoreException {
    CompletableFuture<Void> over;
    try {
      over = begin(flags, lobbyAsked, pool);
    } catch (StoreException | RuntimeException | Error fault) {
      leave();
      throw fault;
    }
    return over.whenComplete((gone, fault) -> leave());
  }

  private CompletableFuture<Void> begin(GameFlags flags, boolean lobbyAsked, ConsolePool pool)
      throws StoreException {
    // A player who has dropped out of a game wants it back, unless they ask for a new one.
    boolean returning =
        (flags.resumes() || !player.flags().describeAGame())
            && (lobby.awaited().isPresent() || (!flags.resumes() && lobby.isAwaitedByDays()));
    Optional<OpenedMatch> game = lobbyAsked || returning ? Optional.empty() : flags.game(player);
    Consumer<FrontEnd> begin =
        lobbyAsked || returning
            ? front -> front.enterLobby(lobby)
            : front -> game.ifPresent(front::play);
    Consumer<FrontEnd> first =
        begin.andThen(front -> LobbyController.fetchWhenInvited(front, lobby));
    return session
        .pty()
        .filter(pty -> !flags.isPlain() && !pty.type().equals("dumb"))
        .map(pty -> window(pty, first, game.isPresent()).runIn(pool))
        .orElseGet(() -> inLines(first));
  }

  private void leave() {
    try (lobby) {
      player.close();
    }
  }

  private Window window(RemoteSession.Pty pty, Consumer<FrontEnd> first, boolean skipsMenu) {
    Console console = new Console(session.out(), pty.size(), pty.capabilities());
    session.listen(new ConsoleFeed(console));
    return new Screens(console, player)
        .open(
            first.andThen(front -> player.notice().filter(it -> skipsMenu).ifPresent(front::say)));
  }

  /** Line mode reads a stream, so it keeps its thread to the end. */
  private CompletableFuture<Void> inLines(Consumer<FrontEnd> first) {
    try (RemoteInput input = RemoteInput.of(session)) {
      new LineMode(player, new SessionLines(input, session.text(), pace.newAllowance())).run(first);
    }
    return CompletableFuture.completedFuture(null);
  }

  private record ConsoleFeed(Console console) implements RemoteSession.Listener {
    @Override
    public void typed(byte[] bytes) {
      console.receive(bytes);
    }

    @Override
    public void resized(Size size) {
      console.resize(size);
    }

    @Override
    public void inputEnded() {
      console.end("");
    }

    @Override
    public void ended() {
      console.cutOff();
    }
  }
}
