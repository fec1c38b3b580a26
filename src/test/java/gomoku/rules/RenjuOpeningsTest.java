package gomoku.rules;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Games;
import gomoku.engine.Engine;
import gomoku.engine.Opponent;
import gomoku.engine.Skill;
import gomoku.record.RecordException;
import gomoku.record.RecordReader;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenjuOpeningsTest {
  /** Each step is who acts (A opens), what is due, and the decision that the test then makes. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "rif | A lay h8, A lay h9, A lay j10, B choose x, A lay g7, B offer i9, B offer i8, A keep i8, A lay a1",
        "rif | A lay h8, A lay i9, A lay f6, B choose o, B lay a1, A offer i8, A offer a2, B keep a2, B lay b2",
        "yamaguchi | A lay h8, A lay h9, A lay j10, A choose count 1, B choose o, B lay g7, A offer i9, B keep i9, B lay a1",
        "soosyrv8 | A lay h8, A lay h9, A lay j10, B choose x, A lay g7, A choose count 2, B choose o, A offer i9, A offer i8, B keep i9, B lay a1",
        "taraguchi10 | A lay h8, B choose x, A lay h9, B choose o, A lay j10, B choose o, B lay e5, A choose o, B lay d4, A choose x, B lay a1",
        "taraguchi10 | A lay h8, B choose o, B lay h9, A choose x, A lay j10, B choose o, B lay g7, A choose ten, A offer a1, A offer a2, A offer a3, A offer a4, A offer a5, A offer a6, A offer a7, A offer a8, A offer a9, A offer a10, B keep a4, B lay b1"
      })
  void eachRuleTakesItsStepsInOrder(String id, String steps) {
    Opening opening = start(id);
    for (String step : steps.split(", ")) {
      String[] parts = step.split(" ", 3);
      assertThat(opening.step().by())
          .as(step)
          .isEqualTo(parts[0].equals("A") ? Role.OPENER : Role.RESPONDER);
      assertThat(opening.step().getClass().getSimpleName())
          .as(step)
          .isEqualToIgnoringCase(parts[1]);
      assertThat(opening.isSettled()).as(step).isEqualTo(steps.endsWith(step));
      opening = after(opening, parts[2]);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "rif, '', h9, OutsideArea",
    "rif, h8, h10, OutsideArea",
    "yamaguchi, h8;h9, k8, OutsideArea",
    "soosyrv8, h8;h9, h9, Illegal",
    "rif, h8;h9;j10, g7, CHOICE_DUE",
    "rif, h8;h9;j10, two, NOT_AN_OPTION",
    "yamaguchi, h8;h9;j10, x, NOT_AN_OPTION",
    "yamaguchi, h8;h9;j10, count 0, NOT_AN_OPTION",
    "soosyrv8, h8;h9;j10;x;g7, count 9, NOT_AN_OPTION",
    "taraguchi10, h8, ten, NOT_AN_OPTION",
    "taraguchi10, h8;x;h9;x;j10;x, d8, OutsideArea",
    "taraguchi10, h8;x;h9;x;j10;x;g7;x, c8, OutsideArea",
    "rif, h8;h9;j10;x;g7;i9, i9, ALREADY_OFFERED",
    "rif, h8;h9;h10;x;h11;g9, i9, Mirrors",
    "rif, h8;h9;j10;x;g7;i9;i8, a1, NOT_OFFERED",
    "rif, h8;h9;j10;x;g7;i9;i8;i8, pass, NO_PASS"
  })
  void aWrongDecisionIsRefusedWithItsReason(String id, String before, String wrong, String reason) {
    Opening opening = after(start(id), before);
    assertThat(opening.refusal(Decision.parse(wrong).orElseThrow()).orElseThrow())
        .asString()
        .startsWith(reason);
  }

  @Test
  void aSymmetryOfTheStonesNeedNotPassThroughTheCentre() {
    StoneSymmetries symmetries = new StoneSymmetries(Games.played("h8 h9 h7 h6").board());
    assertThat(symmetries.distinct(Games.points("g8 g7 i8 i7 g9")))
        .containsExactlyElementsOf(Games.points("g8 g9"));
  }

  @Test
  void anyFourStonesLeaveRoomForTheLargestCount() {
    int most = ((Step.Choose) after(start("yamaguchi"), "h8;h9;h7").step()).options().size();
    for (NamedOpening named : NamedOpening.ALL) {
      for (Point fourth : named.game().board().emptyPoints()) {
        Board board = named.game().play(fourth).orElseThrow().board();
        assertThat(new StoneSymmetries(board).distinct(board.emptyPoints().subList(0, 110)))
            .hasSizeGreaterThanOrEqualTo(most);
      }
    }
  }

  @Test
  void twoPassesInARowDrawAndAreTakenBackOneAtATime() {
    Opening passed = after(start("rif"), "h8;h9;j10;x;g7;i9;i8;i8;a1;pass");
    assertThat(passed.game().isOver()).isFalse();
    Opening drawn = after(passed, "pass");
    assertThat(drawn.isDrawnByPasses()).isTrue();
    assertThat(drawn.previous().orElseThrow().game()).isEqualTo(passed.game());
    assertThat(drawn.offersNotKept()).containsExactly(Point.of("i9"));
    assertThat(Opening.none(Games.played("a1 a2 a3 a4 a5 a6")).refusal(new Decision.Pass()))
        .isPresent();
  }

  @Test
  void aRecordThatGoesOnAfterTwoPassesStillOpens() throws RecordException {
    assertThat(
            new RecordReader()
                .withRule(Rule.RENJU)
                .read("h8 h9 j10 g7 i8 a1 pass pass b2")
                .game()
                .moveCount())
        .isEqualTo(9);
  }

  @Test
  void everyLegalThreeStonesAreOneOfThe26Openings() {
    Opening one = after(start("rif"), "h8");
    assertThat(
            one.legalDecisions()
                .map(one::after)
                .flatMap(two -> two.legalDecisions().map(two::after))
                .map(three -> NamedOpening.of(three.game()).orElseThrow())
                .distinct())
        .containsExactlyInAnyOrderElementsOf(NamedOpening.ALL);
    assertThat(NamedOpening.of(Games.played("h8 g8 g7")))
        .map(Object::toString)
        .contains("D4 Kagetsu");
    assertThat(NamedOpening.of(Games.played("h8 h10 g7"))).isEmpty();
  }

  /** The verdicts are the test's alone: the computer has only its book of scores. */
  @Test
  void withTwoFifthsLevelEightMostlyTakesTheSideThatTheoryGives() {
    Opponent dragon = new Opponent(new Skill.Level(8), 1);
    long right =
        Stream.of("D1 D2 D4 D6 D7 I2 I3 I4 I6 I7 I8 I10 D13 I13".split(" "))
            .filter(
                code -> {
                  Game three = NamedOpening.named(code).orElseThrow().game();
                  Opening state =
                      Opening.replay(start("rif").rule(), three, List.of()).orElseThrow();
                  Decision theory = new Decision.Side(code.endsWith("13") ? Stone.O : Stone.X);
                  return dragon.decide(new Engine(1, 1), state, 60_000, () -> false).equals(theory);
                })
            .count();
    assertThat(right).isGreaterThanOrEqualTo(12);
  }

  private static Opening start(String id) {
    return Opening.start(OpeningRules.named(id).orElseThrow(), 15, Rule.RENJU);
  }

  private static Opening after(Opening opening, String decisions) {
    for (String decision : decisions.isEmpty() ? new String[0] : decisions.split(";")) {
      opening = opening.after(Decision.parse(decision).orElseThrow());
    }
    return opening;
  }
}
