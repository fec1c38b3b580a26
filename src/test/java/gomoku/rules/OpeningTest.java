package gomoku.rules;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Games;
import gomoku.engine.Engine;
import gomoku.engine.Opponent;
import gomoku.engine.Skill;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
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
    return Stream.concat(OpeningRules.ALL.stream(), Stream.of(new Fifths()));
  }

  /** Has every kind of step, as the rules of Renju tournaments do. */
  private static final class Fifths implements OpeningRule {
    @Override
    public String id() {
      return "fifths";
    }

    @Override
    public String title() {
      return "Fifths";
    }

    @Override
    public String description() {
      return "";
    }

    @Override
    public boolean swapsSides() {
      return true;
    }

    @Override
    public Optional<Step> next(Opening soFar) {
      int steps = soFar.history().size();
      Role x = soFar.holder(Stone.X);
      return Optional.ofNullable(
          switch (steps) {
            case 0, 1, 2 -> new Step.Lay(Role.OPENER, Area.within(2 * steps + 1), 3);
            case 3 -> Step.Choose.side(Role.RESPONDER);
            case 4 -> new Step.Lay(x.other(), Area.ANYWHERE, 4);
            case 5 ->
                new Step.Choose(x.other(), List.of(new Decision.Count(2), new Decision.Count(3)));
            case 6 -> Step.Choose.side(x);
            default -> {
              int count = soFar.count().orElseThrow();
              yield soFar.game().moveCount() > 4
                  ? null
                  : soFar.offers().size() < count
                      ? new Step.Offer(x, count)
                      : new Step.Keep(x.other());
            }
          });
    }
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
  void swap2AgreesWithTheLibrarysClassOnEveryBranch() {
    for (int seed = 0; seed < 40; seed++) {
      Random random = new Random(seed);
      Opening opening = start("swap2");
      Swap2 released = Swap2.START;
      for (int step = 0; step < 9; step++) {
        assertThat(opening.step().by().name()).isEqualTo(released.actor(opening.game()).name());
        Decision decision = any(opening, random);
        if (opening.step() instanceof Step.Choose choose) {
          assertThat(choose.options()).hasSameSizeAs(released.options(opening.game().moveCount()));
          released = released.choose(Swap2.Choice.values()[choose.options().indexOf(decision)]);
        }
        opening = opening.after(decision);
      }
    }
  }

  @Test
  void onlyAPointOnOfferCanBeKeptAndOnlyThatOneIsAStone() {
    Opening offering =
        play(play(Opening.start(new Fifths(), 15, Rule.RENJU), "h8 h9 j10").after(X), "g7")
            .after(new Decision.Count(2))
            .after(X)
            .after(at("i9"));
    assertThat(offering.refusal(at("i9"))).contains(OpeningRefusal.Mismatch.ALREADY_OFFERED);
    Opening keeping = offering.after(at("i8"));
    assertThat(keeping.step()).isEqualTo(new Step.Keep(Role.OPENER));
    assertThat(keeping.refusal(at("a1"))).contains(OpeningRefusal.Mismatch.NOT_OFFERED);
    assertThat(keeping.after(at("i9")).game()).hasToString("15x15 renju h8 h9 j10 g7 i9");
  }

  @ParameterizedTest
  @MethodSource("rules")
  void everyStateCanBeRebuiltAndEveryStepTakenBack(OpeningRule rule) {
    for (int seed = 0; seed < 20; seed++) {
      Random random = new Random(seed);
      Opening opening = Opening.start(rule, 15, Rule.RENJU);
      for (int step = 0; step < 16; step++) {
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
    for (int size : new int[] {rule.minSize(), 14}) {
      Opening opening = Opening.start(rule, size, Rule.FREESTYLE);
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
