package gomoku.match;

/**
 * A match at one moment, as those who show it need it.
 *
 * @param change what led to the state
 * @param revision counts the events, so that a new state can be told from new offers or attendance
 * @param turnBegan when the change happened, on the ticker's scale
 */
public record MatchView(
    MatchState state,
    MatchChange change,
    int revision,
    long turnBegan,
    Attendance attendance,
    Offers offers) {
  /** Whether the computer is at work on a move, or on its answer to an offer. */
  public boolean awaitsComputer() {
    return (state.isComputersTurn() && change != MatchChange.STALLED)
        || (offers.open() != null && state.seats().computer().isPresent());
  }

  MatchView after(MatchChange change, MatchState next, long now) {
    return new MatchView(
        next, change, revision + 1, now, attendance, next.isOver() ? Offers.NONE : offers);
  }

  MatchView with(MatchState same) {
    return new MatchView(same, change, revision, turnBegan, attendance, offers);
  }

  MatchView with(Attendance other) {
    Offers standing =
        other.away().equals(attendance.away()) || state.isByDays() ? offers : offers.with(null);
    return new MatchView(state, change, revision, turnBegan, other, standing);
  }

  MatchView with(Offers others) {
    return new MatchView(state, change, revision, turnBegan, attendance, others);
  }
}
