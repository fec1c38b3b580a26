package gomoku.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags of a game that reach into this machine, and so are not for remote players. */
final class LocalFlags {
  @Option(
      names = "--load",
      paramLabel = "FILE",
      description = "Open an SGF, .psq or move-list file, and play on.")
  @Nullable String file;

  @Option(
      names = "--game",
      paramLabel = "N",
      converter = PositionOptions.GameNumber.class,
      description = "With --load: which game of a collection (default: 1).")
  @Nullable Integer game;

  @Option(
      names = "--engine",
      paramLabel = "COMMAND",
      description = "Play another program, which speaks the Gomocup protocol.")
  @Nullable String engine;

  @Mixin final ThreadsOption threads = new ThreadsOption();
}
