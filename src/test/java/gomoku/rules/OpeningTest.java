package gomoku.rules;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Games;
import gomoku.engine.Engine;
import gomoku.engine.Opponent;
import gomoku.engine.Skill;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class OpeningTest {
  private static final Decision X = new Decision.Side(Stone.X);
  private static final Decision O = new Decision.Side(Stone.O);

  static Stream<OpeningRule> rules() {
    return OpeningRules.ALL.stream();
  }

  @ParameterizedTest
  @CsvSource({"pro, j10, k8", "long-pro, k11, l8"})
  void proWantsTheCentreAndThenAStoneFarFromIt(String id, String inside, String outside) {
    assertThat(start(id).refusal(at("h9")))
        .contains(new OpeningRefusal.OutsideArea(Point.of("h9"), Area.CENTRE));
    Opening two = play(start(id), "h8 h9");
    assertThat(two.refusal(at(inside)).orElseThrow())
        .isInstanceOf(OpeningRefusal.OutsideArea.class);
    Opening three = play(two, outside);
    assertThat(three.isSettled()).isTrue();
    assertThat(three.step().by()).isEqualTo(Role.RESPONDER);
    assertThat(start(id).areSidesDealt()).isTrue();
  }

  @Test
  void swapOffersTheTwoSidesAndNothingElse() {
    Opening three = play(start("swap"), "h8 a1 c3");
    assertThat(three.step()).isEqualTo(new Step.Choose(Role.RESPONDER, List.of(X, O)));
    assertThat(three.areSidesDealt()).isFalse();
    assertThat(three.refusal(at("d4"))).contains(OpeningRefusal.Mismatch.CHOICE_DUE);
    assertThat(three.refusal(Decision.Branch.TWO)).contains(OpeningRefusal.Mismatch.NOT_AN_OPTION);
    assertThat(three.after(X).step().by()).isEqualTo(Role.OPENER);
    assertThat(three.after(O).step().by()).isEqualTo(Role.RESPONDER);
  }

  @Test
  void swap2LetsTheResponderTakeASideOrHandTheChoiceBack() {
    Opening three = play(start("swap2"), "h8 a1 c3");
    assertThat(three.step())
        .isEqualTo(new Step.Choose(Role.RESPONDER, List.of(X, O, Decision.Branch.TWO)));
    assertThat(three.after(X).holder(Stone.X)).isEqualTo(Role.RESPONDER);
    assertThat(three.after(O).holder(Stone.X)).isEqualTo(Role.OPENER);
    Opening four = play(three.after(Decision.Branch.TWO), "d4");
    assertThat(four.step().by()).isEqualTo(Role.RESPONDER);
    Opening five = play(four, "e6");
    assertThat(five.step()).isEqualTo(new Step.Choose(Role.OPENER, List.of(X, O)));
    assertThat(five.after(X).step().by()).isEqualTo(Role.RESPONDER);
    assertThat(five.after(O).step().by()).isEqualTo(Role.OPENER);
    assertThat(five.after(O).isSettled()).isTrue();
  }

  @ParameterizedTest
  @MethodSource("rules")
  void everyStateCanBeRebuiltAndEveryStepTakenBack(OpeningRule rule) {
    for (int seed = 0; seed < 20; seed++) {
      Random random = new Random(seed);
      Opening opening = Opening.start(rule, 15, Rule.RENJU);
      for (int step = 0; step < 24 && !opening.game().isOver(); step++) {
        Opening next = opening.after(any(opening, random));
        assertSame(next.previous().orElseThrow(), opening);
        assertSame(Opening.replay(rule, next.game(), next.choices()).orElseThrow(), next);
        opening = next;
      }
    }
  }

  @ParameterizedTest
  @MethodSource("rules")
  void theComputerMakesEveryDecisionLegally(OpeningRule rule) {
    Engine engine = new Engine(1, 1);
    for (int size : rule.isForRenju() ? new int[] {15} : new int[] {rule.minSize(), 14}) {
      Opening opening = Opening.start(rule, size, rule.isForRenju() ? Rule.RENJU : Rule.FREESTYLE);
      Opponent opponent = new Opponent(new Skill.Level(1), size);
      while (opening.game().moveCount() < 6) {
        Decision decision = opponent.decide(engine, opening, 1000, () -> true);
        assertThat(opening.refusal(decision)).isEmpty();
        opening = opening.after(decision);
      }
      assertThat(opening.isSettled()).isTrue();
    }
  }

  @Test
  void anEarlierLineOffersItsChoiceAgainAndOneThatBreaksTheRuleDropsIt() {
    Opening played = play(play(start("swap2"), "h8 i9 a1").after(X), "b2 c3");
    assertThat(played.along(played.game().rewind(3)).step()).isInstanceOf(Step.Choose.class);
    assertThat(played.along(played.game().rewind(4)).holder(Stone.X)).isEqualTo(Role.RESPONDER);
    assertThat(play(start("pro"), "h8").along(Games.played("a1")).rule())
        .isSameAs(OpeningRules.NONE);
  }

  private static void assertSame(Opening actual, Opening expected) {
    assertThat(actual.game()).isEqualTo(expected.game());
    assertThat(actual.history()).isEqualTo(expected.history());
  }

  private static Decision any(Opening opening, Random random) {
    List<Decision> all = new ArrayList<>();
    opening.game().board().emptyPoints().forEach(point -> all.add(new Decision.At(point)));
    if (opening.step() instanceof Step.Choose choose) {
      all.addAll(choose.options());
    }
    Collections.shuffle(all, random);
    return all.stream().filter(it -> opening.refusal(it).isEmpty()).findFirst().orElseThrow();
  }

  private static Opening start(String id) {
    return Opening.start(OpeningRules.named(id).orElseThrow(), 15, Rule.FREESTYLE);
  }

  private static Decision at(String point) {
    return new Decision.At(Point.of(point));
  }

  private static Opening play(Opening opening, String points) {
    for (String point : points.split(" ")) {
      opening = opening.after(at(point));
    }
    return opening;
  }
}
