package gomoku.coach;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Games;
import gomoku.engine.Engine;
import gomoku.rules.Game;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HintTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a1 b1 c1 d1 | h8 i8 j8 k8 | You can make five right now. | E1 makes five.
          h8 | a1 b1 d1 e1 | Fox is one stone from five: block it. | C1 blocks Fox's four.
          h8 | b1 c1 d1 e1 | Fox has two ways to five, and you can block only one. | blocks one end of Fox's open four.
          a8 b8 c8 e9 e10 | h2 i2 j2 | You have a forced win in 3 moves. Start with a four-three. | E8 makes a four-three.
          b2 | e8 f8 h8 | Fox has a split three, E8 to H8: block it. | blocks Fox's split three.
          """)
  void givesTheIdeaAndThenThePoint(String x, String o, String idea, String answer) {
    Game game = Games.setUp(15, Rule.FREESTYLE, x, o, Stone.X);
    Hint hint = Hint.find(new Engine(1, 1), game, Names.against(Stone.X, "Fox"), () -> false);
    assertThat(hint.idea()).isEqualTo(idea);
    assertThat(hint.answer()).startsWith(Phrases.point(hint.point())).endsWith(answer);
  }
}
