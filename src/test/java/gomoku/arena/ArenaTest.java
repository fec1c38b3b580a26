package gomoku.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gomoku.Games;
import gomoku.rules.Game;
import gomoku.rules.Outcome.Ending;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class ArenaTest {
  private static final Game OPENING = Games.played("h8 h11");

  private record Stubborn(String point, double millis) implements Contestant {
    @Override
    public String name() {
      return point;
    }

    @Override
    public void start(Game opening) {}

    @Override
    public Reply move(Game game) {
      return new Reply(Point.of(point), millis);
    }

    @Override
    public void close() {}
  }

  @Test
  void aLateOrIllegalMoveLosesAndIsCounted() throws IOException {
    Referee.RefereedGame late =
        Referee.play(OPENING, new Stubborn("a1", 101), new Stubborn("a2", 1), 100);
    Referee.RefereedGame illegal =
        Referee.play(OPENING, new Stubborn("a1", 3), new Stubborn("a2", 1), 100);
    assertThat(late.outcome().ending()).isEqualTo(Ending.TIME);
    assertThat(illegal.points(Stone.O)).isEqualTo(1);
    Conduct conduct = new Conduct();
    conduct.add(late, Stone.X);
    conduct.add(illegal, Stone.X);
    assertThat(conduct)
        .hasToString(
            "35.7 ms a move, 99% within 101, longest 101; lost 1 on time, 1 by an illegal move or none");
  }

  @Test
  void threePointsInFourAreAbout191Elo() {
    Standings standings = new Standings();
    for (int pair = 0; pair < 100; pair++) {
      standings.add(1, pair % 2);
    }
    assertThat(standings.elo()).isCloseTo(191, within(1.0));
    assertThat(standings.eloError()).isCloseTo(46, within(1.0));
    assertThat(standings.logLikelihoodRatio(20)).isGreaterThan(Standings.DECISIVE);
  }

  @Test
  void openingsThatDecideTheGameShowNoGain() {
    Standings standings = new Standings();
    for (int pair = 0; pair < 100; pair++) {
      standings.add(1, 0);
    }
    assertThat(standings.logLikelihoodRatio(20)).isLessThan(-Standings.DECISIVE);
  }
}
