package gomoku.tools.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gomoku.Games;
import gomoku.engine.board.Position;
import gomoku.engine.eval.Evaluator;
import gomoku.engine.eval.Layout;
import gomoku.engine.eval.Weights;
import gomoku.rules.Rule;
import gomoku.tools.selfplay.PlayedGame;
import gomoku.tools.selfplay.SelfPlayCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class TrainingTest {
  private static final String GAME = "1 renju 15 h8 i9 j9,j9,0 g7,g7,29995 a1,f6,-29996 b2,b2,0";

  @Test
  void theEngineGivesTheValueThatTheTrainerLearned() {
    Position position = new Position();
    position.load(Games.played(15, Rule.RENJU, "h8 i9 j8 g8 i7"));
    Model model = new ValueModel(true);
    Example example = model.example(position, 0, 0.8).orElseThrow();
    for (int step = 0; step < 150; step++) {
      model.loss(example, true);
      model.step(0.2f * (1 - step / 150f), 1, 1_000_000);
    }
    short[] values = new short[Layout.SIZE];
    model.export(values);
    Evaluator evaluator = new Evaluator(position, new Weights(values, ""));
    evaluator.refresh();
    assertThat((double) evaluator.value())
        .isCloseTo(Layout.SCORE_SCALE * Math.log(4), within(20.0));
  }

  @Test
  void hindsightStopsWhereTheGameExplored() {
    PlayedGame game = PlayedGame.parse(GAME);
    assertThat(game.format()).isEqualTo(GAME);
    assertThat(Examples.results(game.turns()))
        .containsExactly(new double[] {0.125, 1, 0, 0.5}, within(1e-6));
  }

  @Test
  void resumedSelfPlayGivesTheSameGames(@TempDir Path folder) throws IOException {
    assertThat(selfPlay(folder.resolve("a"), 2)).hasLineCount(2);
    assertThat(selfPlay(folder.resolve("a"), 4)).isEqualTo(selfPlay(folder.resolve("b"), 4));
  }

  private static String selfPlay(Path file, int games) throws IOException {
    new CommandLine(new SelfPlayCommand())
        .execute(file.toString(), "--nodes=200", "--games=" + games);
    return Files.readString(file);
  }
}
