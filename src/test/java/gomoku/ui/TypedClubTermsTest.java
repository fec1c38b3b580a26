package gomoku.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gomoku.club.EventPlan;
import gomoku.lobby.TestLobby;
import gomoku.match.Terms;
import gomoku.ui.command.CommandException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedClubTermsTest {
  private static final EventPlan BASE = EventPlan.on(TestLobby.rated(Terms.CHALLENGE));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                                    | swiss 0 20 15x15 freestyle 10+5 []
          swiss rounds 5 renju 5+3 name Friday  | swiss 5 20 15x15 renju 5+3 [Friday]
          size 9 rounds 3                       | swiss 3 20 9x9 freestyle 10+5 []
          3 rounds 5+3                          | swiss 3 20 15x15 freestyle 5+3 []
          Round Robin, casual, break=0          | round-robin 0 0 15x15 freestyle 10+5 casual []
          --rounds=4 --name "Swiss rounds 9"    | swiss 4 20 15x15 freestyle 10+5 [Swiss rounds 9]
          name Group "A"                        | swiss 0 20 15x15 freestyle 10+5 [Group "A"]
          """)
  void anEventsTermsAreReadAsPeopleTypeThem(String typed, String meant) throws Exception {
    EventPlan plan = TypedClubTerms.event(typed, BASE);
    assertThat(
            "%s %d %d %s [%s]"
                .formatted(
                    plan.format(),
                    plan.rounds(),
                    plan.breakSeconds(),
                    plan.terms().summary(),
                    plan.name()))
        .isEqualTo(meant);
  }

  @ParameterizedTest
  @CsvSource({
    "rounds 21, 1 to 20",
    "rounds 99999999999999999999, 1 to 20",
    "round-robin rounds 3, Leave rounds out",
    "break soon, The break in seconds",
    "Friday night, name TEXT",
    "name The longest name that anybody ever had, up to 30 characters"
  })
  void badTermsGetTheCure(String typed, String cure) {
    assertThatThrownBy(() -> TypedClubTerms.event(typed, BASE))
        .isInstanceOf(CommandException.class)
        .hasMessageContaining(cure);
  }
}
