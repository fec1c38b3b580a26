package gomoku.cli;

import picocli.CommandLine.Option;

/** The flags that say how play is shown and worked. */
final class DisplayFlags {
  @Option(names = "--plain", description = "Line mode, for screen readers and scripts.")
  private boolean plain;

  @Option(names = "--no-mouse", description = "Leave the mouse to the terminal.")
  private boolean noMouse;

  boolean isPlain() {
    return plain;
  }

  boolean noMouse() {
    return noMouse;
  }
}
