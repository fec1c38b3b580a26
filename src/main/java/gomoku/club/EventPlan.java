package gomoku.club;

/**
 * What an organiser asks for.
 *
 * @param rounds of a Swiss; 0 leaves it to the number of players
 * @param breakSeconds between the last result of a round and the next round
 * @param open whether anyone may enter, with no code
 * @param plainTieBreaks whether its tie-breaks make no allowance for unplayed rounds, as in an
 *     event that ended under version 1 of the database, whose places must not change
 */
public record EventPlan(
    String name,
    EventFormat format,
    ClubTerms terms,
    int rounds,
    int breakSeconds,
    boolean open,
    boolean plainTieBreaks) {
  public static final int LONGEST_NAME = 30;
  public static final int MAX_ROUNDS = 20;
  public static final int LONGEST_BREAK = 3600;
  private static final int USUAL_BREAK = 20;

  /** A Swiss with no name yet. */
  public static EventPlan on(ClubTerms terms) {
    return new EventPlan("", EventFormat.SWISS, terms, 0, USUAL_BREAK, false, false);
  }

  public EventPlan withName(String other) {
    return new EventPlan(other, format, terms, rounds, breakSeconds, open, plainTieBreaks);
  }

  public EventPlan with(EventFormat other) {
    return new EventPlan(name, other, terms, rounds, breakSeconds, open, plainTieBreaks);
  }

  public EventPlan with(ClubTerms other) {
    return new EventPlan(name, format, other, rounds, breakSeconds, open, plainTieBreaks);
  }

  public EventPlan withRounds(int count) {
    return new EventPlan(name, format, terms, count, breakSeconds, open, plainTieBreaks);
  }

  public EventPlan withBreak(int seconds) {
    return new EventPlan(name, format, terms, rounds, seconds, open, plainTieBreaks);
  }

  public EventPlan withOpen(boolean toAll) {
    return new EventPlan(name, format, terms, rounds, breakSeconds, toAll, plainTieBreaks);
  }

  public boolean isByDays() {
    return terms.game().isByDays();
  }

  /** A round robin by days, all of whose games begin at once. */
  public boolean isLeague() {
    return format == EventFormat.ROUND_ROBIN && isByDays();
  }
}
