package gomoku.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import gomoku.lobby.Conditions;
import gomoku.lobby.Pass;
import gomoku.match.Terms;
import gomoku.ssh.RemoteInput;
import gomoku.ssh.RemoteSession;
import gomoku.store.StoreException;
import gomoku.terminal.Colours;
import gomoku.terminal.Console;
import gomoku.terminal.Size;
import gomoku.ui.Opened;
import gomoku.ui.Player;
import gomoku.ui.line.Command;
import gomoku.ui.line.LineMode;
import gomoku.ui.line.Lines;
import gomoku.ui.line.StreamLines;
import gomoku.ui.lobby.Doorbell;
import gomoku.ui.lobby.LineLobby;
import gomoku.ui.lobby.LobbyWords;
import gomoku.ui.screen.Screens;
import gomoku.ui.screen.lobby.LobbyScreen;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts the same screens and line mode as local play on a session, with the lobby added. */
record RemotePlay(RemoteSession session, Player player, Pass pass) {
  void play(GameFlags flags, boolean lobbyAsked) throws StoreException {
    // A player who has dropped out of a game wants it back, unless they ask for a new one.
    boolean returning =
        (flags.resumes() || !flags.flags().describeAGame()) && pass.awaited().isPresent();
    boolean toLobby = lobbyAsked || returning;
    Opened game = toLobby ? null : flags.game(player).orElse(null);
    Optional<RemoteSession.Pty> pty =
        session.pty().filter(it -> !flags.isPlain() && !it.type().equals("dumb"));
    if (pty.isPresent()) {
      onScreen(pty.get(), game, toLobby);
    } else {
      inLines(game, toLobby);
    }
  }

  private void onScreen(RemoteSession.Pty pty, @Nullable Opened game, boolean toLobby) {
    Console console =
        new Console(session.out(), pty.size(), Colours.of(pty.type(), pty.noColor() ? "1" : null));
    session.listen(new ConsoleFeed(console));
    Screens screens =
        Screens.on(console, player)
            .withItem(window -> LobbyScreen.menuItem(window, player, pass, conditions()))
            .withNotice(String.join("", notices()));
    if (toLobby) {
      screens.withScreen(window -> new LobbyScreen(window, player, pass, conditions()));
    } else if (game != null) {
      screens.withGame(
          new Opened(
              game.match(), Stream.concat(notices().stream(), game.notes().stream()).toList()));
    }
    screens.run();
  }

  private void inLines(@Nullable Opened game, boolean toLobby) {
    try (RemoteInput input = RemoteInput.of(session)) {
      Lines lines = new StreamLines(new InputStreamReader(input, UTF_8), session.text());
      LineLobby lobby = new LineLobby(lines, new TypingBell(input), pass, conditions());
      notices().forEach(lines::write);
      if (toLobby && !lobby.run()) {
        return;
      }
      LineMode lineMode = new LineMode(player, lines, game);
      lineMode.add(
          new Command(
              "lobby",
              "play or watch other people",
              rest -> {
                if (!lobby.run()) {
                  throw new CancellationException();
                }
                lines.write("You have left the lobby. Type board to see your own game.");
              }));
      lineMode.play();
    } catch (CancellationException ended) {
      // The session was ended while it waited, and every move is already saved.
    }
  }

  private List<String> notices() {
    if (player.store().games().areKept()) {
      return List.of();
    }
    return List.of(pass.member().guest() ? LobbyWords.GUEST : LobbyWords.NO_ROOM);
  }

  private Conditions conditions() {
    Terms terms = player.flags().terms();
    return new Conditions(terms.size(), terms.rule(), terms.swap2(), Conditions.DEFAULT.clock());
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

  private record TypingBell(RemoteInput input) implements Doorbell {
    @Override
    public boolean awaitInput() {
      try {
        return input.await();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public void ring() {
      input.wake();
    }
  }
}
