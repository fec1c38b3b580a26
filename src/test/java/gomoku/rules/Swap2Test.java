package gomoku.rules;

import static gomoku.Games.played;
import static gomoku.rules.Swap2.Choice.PLACE_TWO;
import static gomoku.rules.Swap2.Choice.TAKE_O;
import static gomoku.rules.Swap2.Choice.TAKE_X;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import gomoku.rules.Swap2.Choice;
import gomoku.rules.Swap2.Role;
import gomoku.rules.Swap2.Stage;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class Swap2Test {
  private static final Game STONES = played("h8 i9 j10 c3 d4 e6");

  @ParameterizedTest
  @CsvSource({
    "'',               0, FIRST_THREE,       OPENER,",
    "'',               2, FIRST_THREE,       OPENER,",
    "'',               3, RESPONDER_CHOOSES, RESPONDER,",
    "TAKE_X,           3, SETTLED,           OPENER,    RESPONDER",
    "TAKE_O,           3, SETTLED,           RESPONDER, OPENER",
    "PLACE_TWO,        3, TWO_MORE,          RESPONDER,",
    "PLACE_TWO,        4, TWO_MORE,          RESPONDER,",
    "PLACE_TWO,        5, OPENER_CHOOSES,    OPENER,",
    "PLACE_TWO TAKE_X, 5, SETTLED,           RESPONDER, OPENER",
    "PLACE_TWO TAKE_O, 5, SETTLED,           OPENER,    RESPONDER",
    "PLACE_TWO TAKE_O, 6, SETTLED,           RESPONDER, RESPONDER"
  })
  void theChoicesAndTheStonesSayWhoActs(
      String choices, int moves, Stage stage, Role actor, Role holderOfX) {
    Swap2 opening = after(choices);
    assertThat(opening.stage(moves)).isEqualTo(stage);
    assertThat(opening.actor(STONES.rewind(moves))).isEqualTo(actor);
    assertThat(opening.holder(Stone.X).orElse(null)).isEqualTo(holderOfX);
  }

  @Test
  void onlyTheResponderMayPlaceTwo() {
    assertThat(Swap2.START.options(2)).isEmpty();
    assertThat(Swap2.START.options(3)).containsExactly(TAKE_X, TAKE_O, PLACE_TWO);
    assertThat(after("PLACE_TWO").options(5)).containsExactly(TAKE_X, TAKE_O);
    assertThat(after("TAKE_X").options(3)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"TAKE_X TAKE_O", "PLACE_TWO PLACE_TWO", "PLACE_TWO TAKE_X TAKE_O"})
  void choicesThatCannotFollowOneAnotherAreRefused(String choices) {
    assertThatIllegalArgumentException().isThrownBy(() -> after(choices));
  }

  private static Swap2 after(String choices) {
    return new Swap2(
        choices.isEmpty()
            ? List.of()
            : Arrays.stream(choices.split(" ")).map(Choice::valueOf).toList());
  }
}
