package gomoku.match;

/** The answer to a request: the {@link MatchState} that follows, or a {@link Denial}. */
public sealed interface Reply permits MatchState, Denial {}
