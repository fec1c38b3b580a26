package gomoku.tools.load;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.terminal.Keys;
import gomoku.ui.screen.kit.Cursor;
import gomoku.ui.screen.kit.GameView;
import gomoku.ui.screen.kit.TestWindow;
import org.junit.jupiter.api.Test;

class GlassTest {
  @Test
  void itReadsTheBoardAndTheCursorFromWhatTheGameSends() {
    Game game =
        Game.start(15, Rule.FREESTYLE)
            .play(Point.of("a1"))
            .orElseThrow()
            .play(Point.of("o15"))
            .orElseThrow();
    Cursor cursor = new Cursor();
    TestWindow window =
        new TestWindow()
            .show(canvas -> new GameView(game).cursor(cursor, point -> {}).moves().draw(canvas));
    window.type(Keys.RIGHT).type(Keys.UP);
    Glass glass = new Glass();
    window.terminal().output().chars().forEach(next -> glass.accept((char) next));
    assertThat(glass.toString().lines().map(String::stripTrailing))
        .containsExactlyElementsOf(window.terminal().lines());
    assertThat(glass.board()).isEqualTo(game.board());
    assertThat(glass.cursor()).isEqualTo(Point.of("i9"));
  }
}
