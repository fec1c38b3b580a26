package gomoku.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.rules.Point;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReportTest {
  @Test
  void aProvedWinOutranksADeeperGuessWhicheverThreadFoundIt() {
    Report win = report(Score.winAt(9), 5);
    Report guess = report(300, 12);
    assertThat(guess.or(win)).isSameAs(win);
    assertThat(win.or(guess)).isSameAs(win);
  }

  @Test
  void theShorterWinAndTheDeeperGuessAreTaken() {
    Report shorter = report(Score.winAt(7), 5);
    Report deeper = report(-20, 13);
    assertThat(report(Score.winAt(9), 8).or(shorter)).isSameAs(shorter);
    assertThat(report(300, 12).or(deeper)).isSameAs(deeper);
  }

  private static Report report(int score, int depth) {
    return new Report(List.of(new Report.Variation(List.of(Point.of("h8")), score)), depth, 0);
  }
}
