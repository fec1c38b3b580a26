package gomoku.ssh;

import java.time.Duration;

/**
 * What the server allows. Each limit is set above real use; docs/server.md lists them.
 *
 * @param players the games and commands running at once
 * @param logIn how long a connection may stay open with nothing running on it
 * @param idle how long a player may go without pressing a key
 * @param stall how long a client may take to accept output, or to answer a ping
 */
public record ServerLimits(int players, Duration logIn, Duration idle, Duration stall) {
  /** Connections beyond the players, so that those logging in do not keep players out. */
  static final int SPARE_CONNECTIONS = 64;

  /** Connections from one address other than loopback: a classroom behind one router fits. */
  static final int PER_ADDRESS = 40;

  /** Channels on one connection, for clients that share it between commands. */
  static final int CHANNELS = 4;

  /** Bytes of input accepted at once, as from a paste or a pipe. */
  static final int INPUT_BURST = 256 * 1024;

  static final int INPUT_PER_SECOND = 4 * 1024;

  static final int COMMAND_LENGTH = 1024;

  public static ServerLimits forPlayers(int players) {
    return new ServerLimits(
        players, Duration.ofMinutes(2), Duration.ofHours(1), Duration.ofSeconds(30));
  }

  int connections() {
    return players + SPARE_CONNECTIONS;
  }
}
