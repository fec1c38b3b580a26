package gomoku.cli;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import gomoku.ssh.AdminKeys;
import gomoku.ssh.GameServer;
import gomoku.ssh.ServerLimits;
import gomoku.ssh.ServerLog;
import gomoku.store.Disk;
import gomoku.store.StoreException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code gomoku serve}: hosts games over SSH until the process is stopped. */
@Command(
    name = "serve",
    description = "Host games over SSH. Players need only ssh.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  gomoku serve                       for this machine alone",
      "  gomoku serve --host 0.0.0.0        for anyone who can reach it",
      "  gomoku serve --host 0.0.0.0 --authorized-keys friends.txt"
    })
final class ServeCommand extends Subcommand implements Callable<Integer> {

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description = "Where to listen (default: 127.0.0.1).")
  private String host = "127.0.0.1";

  @Option(
      names = "--port",
      paramLabel = "N",
      converter = Port.class,
      description = "The port (default: 2222); 0 takes any that is free.")
  private int port = 2222;

  @Option(
      names = "--authorized-keys",
      paramLabel = "FILE",
      description = "Let in only the public keys in this file, and no guests.")
  private @Nullable Path authorizedKeys;

  @Option(
      names = "--admins",
      paramLabel = "FILE",
      description = "The public keys that may silence and ban players, and rule on any event.")
  private @Nullable Path admins;

  @Option(
      names = "--max-players",
      paramLabel = "N",
      converter = Players.class,
      description = "How many may be connected at once: 1 to 10000 (default: 200).")
  private int maxPlayers = 200;

  static final class Port extends Range {
    Port() {
      super(0, 65_535);
    }
  }

  static final class Players extends Range {
    Players() {
      super(1, 10_000);
    }
  }

  @Override
  public Integer call() throws InterruptedException {
    Path folder = DataFolder.find().resolve("server");
    ServerLog log = new ServerLog(InstantSource.system(), err()::println);
    GameServer.Options settings =
        new GameServer.Options(
            address(),
            folder.resolve("host_key"),
            authorizedKeys,
            ServerLimits.forPlayers(maxPlayers));
    try (FileChannel lock =
        FileChannel.open(Files.createDirectories(folder).resolve(".lock"), CREATE, WRITE)) {
      if (lock.tryLock() == null) {
        throw new Failure(
            folder
                + " is already in use by another server.\nStop that one, or give this one its own GOMOKU_HOME and --port.");
      }
      serve(settings, new ServerServices(folder, adminKeys(log), log), log);
    } catch (StoreException failure) {
      throw new Failure(failure.getMessage());
    } catch (IOException failure) {
      throw new Failure(
          "Cannot use "
              + folder
              + ": "
              + Disk.cause(failure)
              + ".\nSet GOMOKU_HOME to a folder that you can write.");
    }
    return 0;
  }

  private void serve(GameServer.Options settings, ServerServices services, ServerLog log)
      throws InterruptedException {
    GameServer server;
    try {
      server = GameServer.start(settings, log, services::receive);
    } catch (IOException failure) {
      throw new Failure(String.valueOf(failure.getMessage()));
    }
    Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(server, services, log)));
    log.write(
        "listening", host + " port " + server.port() + ", for up to " + maxPlayers + " players");
    announce(server, settings.address());
    new CountDownLatch(1).await();
  }

  private @Nullable AdminKeys adminKeys(ServerLog log) {
    try {
      return admins == null ? null : new AdminKeys(admins, log);
    } catch (IOException failure) {
      throw new Failure(String.valueOf(failure.getMessage()));
    }
  }

  private InetSocketAddress address() {
    InetSocketAddress address = new InetSocketAddress(host, port);
    if (address.isUnresolved()) {
      throw new Failure(
          "'"
              + host
              + "' is not a known host. Give --host an address of this machine, or 0.0.0.0 for all.");
    }
    return address;
  }

  private void announce(GameServer server, InetSocketAddress address) {
    boolean everywhere = address.getAddress().isAnyLocalAddress();
    out().println("Host key: " + server.fingerprint());
    out()
        .println(
            "Connect with: ssh -p "
                + server.port()
                + " NAME@"
                + (everywhere ? "THIS-MACHINE" : host));
    if (address.getAddress().isLoopbackAddress()) {
      out().println("Only this machine can connect. To let others in, add --host 0.0.0.0.");
    }
    out().flush();
  }

  private static void stop(GameServer server, ServerServices services, ServerLog log) {
    services.suspend();
    try {
      server.close();
      int lost = services.close();
      log.write(
          "stopped",
          lost == 0
              ? "Games in progress will resume."
              : "Games that could not be saved: " + lost + ". The lines marked lost hold them.");
    } catch (IOException | StoreException failure) {
      log.write("fault", failure.toString());
    }
  }
}
