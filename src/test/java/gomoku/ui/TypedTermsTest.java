package gomoku.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gomoku.match.Terms;
import gomoku.ui.command.CommandException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedTermsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "19 RENJU pro 5+3 | 19x19 renju pro 5+3",
        "--size=9 --opening long-pro --clock 0.1+0 | 9x9 freestyle long-pro 0.1+0",
        "13x13, swap, 7 + 2.5 | 13x13 freestyle swap 7+2.5",
        "swap2 no-swap2 .5+0 untimed | 15x15 freestyle untimed"
      })
  void flagsAndBareValuesGiveTheSameTermsAndTheirSummaryReadsBack(String typed, String summary)
      throws CommandException {
    Terms terms = TypedTerms.read(typed, Terms.DEFAULT, TermField.OF_A_CHALLENGE);
    assertThat(terms.summary()).isEqualTo(summary);
    assertThat(TypedTerms.read(summary, Terms.DEFAULT, TermField.OF_A_CHALLENGE)).isEqualTo(terms);
  }

  @Test
  void namesKeepTheirCaseAndMakeItAGameForTwo() throws CommandException {
    Terms terms =
        TypedTerms.read("names Ann,\"Bo Li\" 9", Terms.DEFAULT, List.of(TermField.values()));
    assertThat(terms)
        .isEqualTo(Terms.DEFAULT.withSize(9).withSkill(null).withNames(List.of("Ann", "Bo Li")));
  }

  @ParameterizedTest
  @CsvSource({
    "level 3, I do not know 'level'",
    "5+, such as 5+3",
    "pro 6, size 7 or more",
    "rule, one of freestyle"
  })
  void aChallengeRefusesWhatItCannotTakeWithTheCure(String typed, String cure) {
    assertThatThrownBy(() -> TypedTerms.read(typed, Terms.CHALLENGE, TermField.OF_A_CHALLENGE))
        .hasMessageContaining(cure);
  }
}
