package gomoku.coach;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.engine.Engine;
import gomoku.engine.Opponent;
import gomoku.engine.Skill;
import gomoku.rules.Decision;
import gomoku.rules.Opening;
import gomoku.rules.OpeningRule;
import gomoku.rules.OpeningRules;
import gomoku.rules.Rule;
import gomoku.tools.reviews.ReviewChecks;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The words and the marks of a review tell one story. {@code check-reviews} searches in full. */
class ReviewStoriesTest {
  @Test
  void inAHundredGamesEachNamedPointIsShownEachStoneCreditedAndNoBestMoveBlamed() {
    Engine engine = new Engine(1, 1);
    Set<Class<?>> faults = new HashSet<>();
    for (int seed = 0; seed < 100; seed++) {
      Opening game = play(engine, seed);
      Reviewer reviewer = new Reviewer(game);
      while (!reviewer.review().isComplete()) {
        reviewer.step(engine, () -> true);
      }
      assertThat(ReviewChecks.complaints(game, reviewer.review())).as("%s", game.game()).isEmpty();
      reviewer.review().notes().stream()
          .map(Note::fault)
          .filter(Objects::nonNull)
          .forEach(fault -> faults.add(fault.getClass()));
    }
    assertThat(faults)
        .contains(
            Fault.InOpening.class,
            Fault.MissedWin.class,
            Fault.IgnoredLine.class,
            Fault.AllowedWin.class,
            Fault.LostGround.class);
  }

  /** Every third game has an opening rule, played at random. */
  private static Opening play(Engine engine, int seed) {
    Random random = new Random(seed);
    OpeningRule rule =
        seed % 3 == 0
            ? OpeningRules.ALL.get(seed / 3 % OpeningRules.ALL.size())
            : OpeningRules.NONE;
    Opening state =
        Opening.start(
            rule, seed % 3 == 0 ? 15 : 11, rule.isForRenju() ? Rule.RENJU : Rule.FREESTYLE);
    while (!state.isSettled()) {
      List<Decision> legal = state.legalDecisions().toList();
      state = state.after(legal.get(random.nextInt(legal.size())));
    }
    return ReviewChecks.play(
        engine,
        state,
        List.of(
            new Opponent(new Skill.Level(1 + seed % 4), seed),
            new Opponent(new Skill.Level(1 + seed / 4 % 3), -seed)),
        1000);
  }
}
