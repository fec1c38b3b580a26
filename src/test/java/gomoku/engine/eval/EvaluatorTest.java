package gomoku.engine.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gomoku.Games;
import gomoku.engine.board.Cells;
import gomoku.engine.board.Position;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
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
    Game game = Games.played(15, Rule.RENJU, "h8 i9 j8 g8 i7");
    position.load(game);
    Policy policy = new Policy(position, Weights.shipped());
    int start = Layout.policy(Layout.seat(Rule.RENJU, 1), false);
    char[] terms = new char[Policy.TERMS];
    for (Point point : game.board().emptyPoints()) {
      Policy.terms(position, Cells.of(point), terms, 0);
      int sum =
          IntStream.range(0, terms.length)
              .map(at -> Weights.shipped().values[start + terms[at]])
              .sum();
      assertThat(policy.score(Cells.of(point), false)).isEqualTo(sum);
    }
  }

  @Test
  void weightsKeepTheirCommandAndRefuseAnotherVersion(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("weights.bin");
    Weights.shipped().write(file);
    assertThat(Weights.read(file).values).isEqualTo(Weights.shipped().values);
    assertThat(Weights.read(file).origin()).startsWith("gomoku-tools train ");
    Files.write(file, new byte[] {0, 0, 0, 2});
    assertThatThrownBy(() -> Weights.read(file)).hasMessageContaining("version 1");
  }

  private int value(Game game) {
    position.load(game);
    evaluator.refresh();
    return evaluator.value();
  }
}
