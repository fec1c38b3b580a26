package gomoku.engine.eval;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Games;
import gomoku.engine.board.Cells;
import gomoku.engine.board.Position;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EvaluatorTest {
  private final Position position = new Position();
  private final Evaluator evaluator = new Evaluator(position, Weights.shipped());

  @ParameterizedTest
  @EnumSource
  void bothKernelsFollowMovesToTheValueOfAFreshLoad(Rule rule) {
    Position walked = new Position();
    Evaluator scalar = new Evaluator(walked, Weights.shipped());
    Evaluator vector = new Evaluator(walked, Weights.shipped());
    vector.use(Kernels.vector().orElseThrow());
    Random random = new Random(4);
    for (int size = 8; size <= 20; size += 3) {
      Game game = Games.random(random, size, rule, 60);
      walked.load(game.rewind(0));
      scalar.refresh();
      vector.refresh();
      for (Move move : game.moves()) {
        walked.play(Cells.of(game.board().emptyPoints().get(0)));
        assertThat(vector.value()).isEqualTo(scalar.value());
        walked.undo();
        walked.play(Cells.of(move.point()));
        if (random.nextBoolean()) {
          assertThat(vector.value()).isEqualTo(scalar.value());
          assertThat(ranks(walked, vector)).isEqualTo(ranks(walked, scalar));
          assertThat(scalar.value()).isEqualTo(value(game.rewind(walked.ply())));
        }
      }
    }
  }

  @Test
  void mirrorsColoursAndFarEdgesChangeNoValue() {
    int value = value(Games.setUp(15, Rule.FREESTYLE, "h8 i9 h7", "g7 i7", Stone.O));
    assertThat(value).isNotZero();
    assertThat(value(Games.setUp(15, Rule.FREESTYLE, "h8 g9 h7", "i7 g7", Stone.O)))
        .isEqualTo(value);
    assertThat(value(Games.setUp(15, Rule.FREESTYLE, "g7 i7", "h8 i9 h7", Stone.X)))
        .isEqualTo(value);
    assertThat(value(Games.setUp(19, Rule.FREESTYLE, "j10", "", Stone.O)))
        .isEqualTo(value(Games.setUp(20, Rule.FREESTYLE, "j10", "", Stone.O)));
  }

  @Test
  void theTrainerSeesTheTermsThatThePolicyAddsUp() {
    position.load(Games.played(15, Rule.RENJU, "h8 i9 j8 g8 i7"));
    evaluator.refresh();
    int[] cells = new int[Cells.COUNT];
    int count = position.stones().listNear(cells, 0);
    int[] scores = new Policy(position, Weights.shipped(), evaluator).score(cells, 0, count, 0);
    int start = Layout.policy(Layout.stance(position));
    char[] terms = new char[Policy.TERMS];
    for (int index = 0; index < count; index++) {
      Policy.terms(position, cells[index], terms, 0);
      int sum =
          IntStream.range(0, terms.length)
              .map(at -> Weights.shipped().get(start + terms[at]))
              .sum();
      assertThat(scores[index]).isEqualTo(sum);
    }
  }

  private static int[] ranks(Position position, Evaluator evaluator) {
    int[] cells = new int[Cells.COUNT];
    int count = position.stones().listNear(cells, 0);
    Policy policy = new Policy(position, Weights.shipped(), evaluator);
    return policy.score(cells, 0, count, Policy.SHORTLIST);
  }

  private int value(Game game) {
    position.load(game);
    evaluator.refresh();
    return evaluator.value();
  }
}
