package gomoku.tools.load;

/** The times that the bots measure, on any thread. */
final class Tally {
  /** What was timed. A key is timed until its effect is on the screen. */
  enum Kind {
    GAME_KEY,
    /** A key that places a stone, and so waits for the disk. */
    STONE,
    LOBBY_KEY,
    MESSAGE,
    SWISS_KEY,
    SWISS_STONE,
    LEVEL_EIGHT_KEY,
    /** From a stone to the reply of levels 1 to 3, with their deliberate pause. */
    EASY_REPLY,
    LEVEL_EIGHT_REPLY,
    /** How late a bot took a step: the tool's own wait for a core, or for its collector. */
    BOT_DELAY
  }

  private Timings latest = new Timings();

  synchronized void add(Kind kind, long nanos) {
    latest.add(kind, nanos);
  }

  /** Returns the times since it was last called. */
  synchronized Timings take() {
    Timings taken = latest;
    latest = new Timings();
    return taken;
  }
}
