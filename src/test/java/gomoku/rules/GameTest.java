package gomoku.rules;

import static gomoku.Games.played;
import static gomoku.Games.points;
import static gomoku.Games.setUp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import gomoku.rules.Outcome.Ending;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameTest {
  private static final String WON = "a1 a2 b1 b2 c1 c2 d1 d2 e1";

  @Test
  void xOpensAndAMoveLeavesTheEarlierGameAsItWas() {
    Game start = Game.start(15, Rule.FREESTYLE);
    Game next = start.play(Point.of("h8")).orElseThrow();
    assertThat(next.lastMove()).contains(new Move(Stone.X, Point.of("h8")));
    assertThat(next.toMove()).isEqualTo(Stone.O);
    assertThat(start.board()).isEqualTo(Board.empty(15));
  }

  @ParameterizedTest
  @CsvSource({
    "h8, h8, h8 is already taken",
    "h8, p1, p1 is off the 15x15 board",
    "h8, a16, a16 is off the 15x15 board",
    "h8, a0, a0 is off the 15x15 board",
    WON + ", h8, the game is already over"
  })
  void aRefusalGivesItsReason(String moves, String point, String reason) {
    assertThat(((Refusal) played(moves).play(Point.of(point))).reason()).isEqualTo(reason);
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 21})
  void aSizeOutOfRangeIsRefused(int size) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Game.start(size, Rule.FREESTYLE))
        .withMessageContaining("5 to 20");
  }

  @Test
  void pointsCountIAndRunFromTheBottomLeft() {
    assertThat(Point.of("A1")).isEqualTo(new Point(0, 0));
    assertThat(Point.of("j10")).isEqualTo(new Point(9, 9)).hasToString("j10");
    assertThat(Board.empty(15).centre()).hasToString("h8");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "h", "8", "8h", "hh8", "h100", "h 8", "é8"})
  void otherTextIsNoPoint(String text) {
    assertThat(Point.parse(text)).isEmpty();
  }

  @Test
  void aPassIsAMoveThatPlacesNothing() {
    Game game = played("h8").pass().orElseThrow();
    assertThat(game.moves()).map(Move::toString).containsExactly("h8", "pass");
    assertThat(game.toMove()).isEqualTo(Stone.X);
    assertThat(game.board()).isEqualTo(played("h8").board());
  }

  @Test
  void rewindingGivesTheGameAsItStood() {
    assertThat(played(WON).rewind(2)).isEqualTo(played("a1 a2"));
    assertThatIndexOutOfBoundsException().isThrownBy(() -> played("h8").rewind(2));
  }

  @Test
  void theOrderOfMovesTellsGamesApart() {
    assertThat(played("a1 b1 c1")).isNotEqualTo(played("c1 b1 a1"));
  }

  @Test
  void setupStonesThatHoldAFiveEndTheGame() {
    assertThat(setUp(9, Rule.FREESTYLE, "", "b2 c3 d4 e5 f6", Stone.X).outcome())
        .contains(new Outcome(Stone.O, Ending.FIVE, points("b2 c3 d4 e5 f6")));
  }

  @Test
  void onlyAnEndingOffTheBoardCanBeTakenBack() {
    for (Game open : new Game[] {played(""), played("h8"), played("h8").pass().orElseThrow()}) {
      Game resigned = open.end(Stone.O, Ending.RESIGNATION).orElseThrow();
      assertThat(resigned.pass()).isInstanceOf(Refusal.GameOver.class);
      assertThat(resigned.reopen()).isEqualTo(open);
    }
    assertThat(played(WON).reopen()).isEqualTo(played(WON));
    assertThat(played(WON).end(null, Ending.AGREEMENT)).isInstanceOf(Refusal.GameOver.class);
  }
}
