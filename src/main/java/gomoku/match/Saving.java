package gomoku.match;

/** Whether a match is safe on disk. */
public sealed interface Saving {
  /** Every move so far is saved. */
  record Saved() implements Saving {}

  /** The player is a guest, and nothing is kept. */
  record Off() implements Saving {}

  /** The latest move is not saved, and the sentence gives the cause and the cure. */
  record Failed(String reason) implements Saving {}
}
