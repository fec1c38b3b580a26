package gomoku.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PauselessTickerTest {
  private final HandTicker real = new HandTicker();
  private final Ticker ticker = new PauselessTicker(real, real);

  @Test
  void aPauseOfTheProcessIsOnNobodysClockAndTheFlagStillFalls() {
    Seats seats = Seats.atOneKeyboard("", "");
    MatchState state =
        MatchState.begin(Terms.CHALLENGE.withClock(new TimeControl(12_000, 0)), seats);
    Match match =
        new Match(
            state,
            new Autosave(States.target(saved -> true), new UnsavedGames(ticker)),
            ticker,
            null);
    match.join(null, view -> {});

    real.pass(14_000);
    assertThat(match.snapshot().clocks().opener())
        .isEqualTo(12_000 - PauselessTicker.LONGEST_GAP_MILLIS);

    IntStream.range(0, 120).forEach(beat -> real.pass(100));
    assertThat(match.state().isOver()).isTrue();
  }
}
