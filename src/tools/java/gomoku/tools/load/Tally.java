package gomoku.tools.load;

/**
 * What the bots have measured.
 *
 * @param keys from any key to its effect on the screen, for all but the players at level 8
 * @param stones the same for the keys that place a stone, which wait for the disk
 * @param replies from a stone to the reply of levels 1 to 3, with their deliberate pause
 * @param deepKeys as {@code keys}, for the players at level 8
 * @param deepReplies from a stone to the reply of level 8
 */
record Tally(Timings keys, Timings stones, Timings replies, Timings deepKeys, Timings deepReplies) {
  Tally() {
    this(new Timings(), new Timings(), new Timings(), new Timings(), new Timings());
  }
}
