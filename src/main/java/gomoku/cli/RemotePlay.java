package gomoku.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import gomoku.lobby.LobbyConnection;
import gomoku.ssh.RemoteInput;
import gomoku.ssh.RemoteSession;
import gomoku.store.StoreException;
import gomoku.terminal.Console;
import gomoku.terminal.Size;
import gomoku.ui.Opened;
import gomoku.ui.Player;
import gomoku.ui.control.FrontEnd;
import gomoku.ui.control.LobbyController;
import gomoku.ui.line.LineMode;
import gomoku.ui.line.Lines;
import gomoku.ui.line.StreamLines;
import gomoku.ui.screen.Screens;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Puts the same screens and line mode as local play on an SSH session. */
record RemotePlay(RemoteSession session, Player player, LobbyConnection lobby) {
  void play(GameFlags flags, boolean lobbyAsked) throws StoreException {
    // A player who has dropped out of a game wants it back, unless they ask for a new one.
    boolean returning =
        (flags.resumes() || !player.flags().describeAGame()) && lobby.awaited().isPresent();
    Optional<Opened> game = lobbyAsked || returning ? Optional.empty() : flags.game(player);
    Consumer<FrontEnd> begin =
        lobbyAsked || returning
            ? front -> front.enterLobby(lobby)
            : front -> game.ifPresent(front::play);
    Consumer<FrontEnd> first =
        begin.andThen(front -> LobbyController.fetchWhenInvited(front, lobby));
    try {
      session
          .pty()
          .filter(pty -> !flags.isPlain() && !pty.type().equals("dumb"))
          .ifPresentOrElse(pty -> onScreen(pty, first, game.isPresent()), () -> inLines(first));
    } finally {
      player.close();
    }
  }

  private void onScreen(RemoteSession.Pty pty, Consumer<FrontEnd> first, boolean skipsMenu) {
    Console console = new Console(session.out(), pty.size(), pty.capabilities());
    session.listen(new ConsoleFeed(console));
    new Screens(console, player)
        .open(first.andThen(front -> player.notice().filter(it -> skipsMenu).ifPresent(front::say)))
        .run();
  }

  private void inLines(Consumer<FrontEnd> first) {
    try (RemoteInput input = RemoteInput.of(session)) {
      new LineMode(
              player,
              new SessionLines(
                  input, new StreamLines(new InputStreamReader(input, UTF_8), session.text())))
          .run(first);
    }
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
      console.end("");
    }
  }

  /** A session's input can be woken, so it needs no second thread to wait on. */
  private record SessionLines(RemoteInput input, Lines lines) implements Lines {
    @Override
    public boolean await() {
      try {
        return lines.hasMore() || input.await();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public void wake() {
      input.wake();
    }

    @Override
    public @Nullable String read() {
      return lines.read();
    }

    @Override
    public boolean hasMore() {
      return lines.hasMore();
    }

    @Override
    public void write(String line) {
      lines.write(line);
    }
  }
}
