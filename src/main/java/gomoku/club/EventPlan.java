package gomoku.club;

/**
 * What an organiser asks for.
 *
 * @param rounds of a Swiss; 0 leaves it to the number of players
 * @param breakSeconds between the last result of a round and the next round
 */
public record EventPlan(
    String name, EventFormat format, ClubTerms terms, int rounds, int breakSeconds) {
  public static final int LONGEST_NAME = 30;
  public static final int MAX_ROUNDS = 20;
  public static final int LONGEST_BREAK = 3600;
  private static final int USUAL_BREAK = 20;

  /** A Swiss with no name yet. */
  public static EventPlan on(ClubTerms terms) {
    return new EventPlan("", EventFormat.SWISS, terms, 0, USUAL_BREAK);
  }

  public EventPlan withName(String other) {
    return new EventPlan(other, format, terms, rounds, breakSeconds);
  }

  public EventPlan with(EventFormat other) {
    return new EventPlan(name, other, terms, rounds, breakSeconds);
  }

  public EventPlan with(ClubTerms other) {
    return new EventPlan(name, format, other, rounds, breakSeconds);
  }

  public EventPlan withRounds(int count) {
    return new EventPlan(name, format, terms, count, breakSeconds);
  }

  public EventPlan withBreak(int seconds) {
    return new EventPlan(name, format, terms, rounds, seconds);
  }
}
