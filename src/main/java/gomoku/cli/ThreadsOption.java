package gomoku.cli;

import picocli.CommandLine.Option;

/** The flag that says how many threads the engine has. */
final class ThreadsOption {
  @Option(
      names = "--threads",
      paramLabel = "N",
      converter = Range.Threads.class,
      description = "Threads for the engine to think on: 1 to 64 (default: 1).")
  int count = 1;
}
