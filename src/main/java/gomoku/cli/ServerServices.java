package gomoku.cli;

import gomoku.club.Club;
import gomoku.concurrent.DaemonThreads;
import gomoku.engine.Engine;
import gomoku.lobby.EnginePool;
import gomoku.lobby.Lobby;
import gomoku.lobby.LobbyConnection;
import gomoku.lobby.ServerFolder;
import gomoku.match.Member;
import gomoku.match.PauselessTicker;
import gomoku.match.Ticker;
import gomoku.report.ClubPublisher;
import gomoku.ssh.AdminKeys;
import gomoku.ssh.RemoteSession;
import gomoku.ssh.RemoteUser;
import gomoku.ssh.ServerLog;
import gomoku.store.Store;
import gomoku.store.StoreException;
import gomoku.terminal.ConsolePool;
import gomoku.terminal.InputPace;
import gomoku.ui.Flags;
import gomoku.ui.Player;
import java.io.IOException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** What all the players on a server share: its folder, club, lobby, engines and timers. */
final class ServerServices {
  private static final int TABLE_MEGABYTES = 8;
  private static final int MAX_ENGINES = 8;
  private static final long WARM_UP_MILLIS = 500;

  /** The computer's moves are saved on these threads, which mostly wait for the disk. */
  private static final int TIMER_THREADS = 32;

  private final Ticker ticker = new PauselessTicker(Ticker.system(TIMER_THREADS), Ticker.system(1));
  private final InputPace pace = new InputPace(ticker::millis);
  private final ConsolePool consoles = new ConsolePool(new DaemonThreads("screens"), pace);
  private final ServerFolder folder;
  private final Lobby lobby;
  private final EnginePool engines;
  private final ClubPublisher publisher;
  private final @Nullable AdminKeys admins;

  @SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for the warm-up.
  ServerServices(Path home, @Nullable AdminKeys admins, ServerLog log)
      throws IOException, StoreException {
    this.admins = admins;
    folder = new ServerFolder(home, ticker, log::write);
    lobby = new Lobby(folder.club(), folder::newGame, ticker, new SecureRandom(), log::write);
    folder.resumeAll(lobby);
    publisher =
        new ClubPublisher(folder.club(), folder.published(), cause -> log.write("unsaved", cause));
    publisher.start(ticker);
    // Two even on one core, so that a quick move need not wait for a slow one.
    int count = Math.max(2, Math.min(MAX_ENGINES, Runtime.getRuntime().availableProcessors()));
    engines =
        new EnginePool(
            count,
            () -> new Engine(TABLE_MEGABYTES, 1),
            ticker::millis,
            answer -> ticker.after(0, answer));
    engines
        .share()
        .submit(
            WARM_UP_MILLIS,
            (engine, millis, stop) -> {
              Engine.warmUp(millis);
              return engine;
            });
  }

  CompletableFuture<Integer> receive(RemoteSession session) throws IOException {
    return new RemoteCommand(this, session).run();
  }

  ConsolePool consoles() {
    return consoles;
  }

  InputPace pace() {
    return pace;
  }

  Lobby lobby() {
    return lobby;
  }

  Club club() {
    return folder.club();
  }

  boolean isAdmin(RemoteUser user) {
    return admins != null && admins.contains(user);
  }

  Member member(RemoteUser user) {
    return user.folder()
        .map(id -> Member.withKey(id, user.name(), Objects.requireNonNull(user.fingerprint())))
        .orElseGet(() -> lobby.guest(user.name()));
  }

  Store store(Member member) {
    return folder.store(member);
  }

  Player player(RemoteUser user, LobbyConnection connection, Flags flags) {
    return Player.remote(
        user.name(), store(connection.member()), engines.share(), ticker, flags, connection);
  }

  /** Stops and saves the clocks, before the players are sent away. */
  void suspend() {
    folder.beginStopping();
    lobby.suspend();
  }

  /**
   * Once they have gone, leaves the database as one file, and the published files up to date.
   * Returns how many games could not be saved.
   */
  int close() throws StoreException {
    publisher.close();
    return folder.close();
  }
}
