package gomoku.tools.load;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Games;
import gomoku.match.Terms;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.store.Store;
import gomoku.terminal.Keys;
import gomoku.ui.Flags;
import gomoku.ui.OpenedMatch;
import gomoku.ui.Player;
import gomoku.ui.line.Script;
import gomoku.ui.screen.kit.TestWindow;
import org.junit.jupiter.api.Test;

class ScreenCopyTest {
  @Test
  void itReadsTheBoardAndTheCursorFromWhatTheGameSends() {
    Game game = Games.played("a1 j9");
    Player player = Script.player(Store.none(), true, Flags.NONE);
    OpenedMatch opened = player.matches().start(Terms.DEFAULT.withSkill(null));
    TestWindow window = new TestWindow().open(player, front -> front.play(opened));
    window.type(":a1\r:j9\r:h8\ru");
    window.type(Keys.RIGHT).type(Keys.UP);
    ScreenCopy screen = new ScreenCopy();
    window.terminal().output().chars().forEach(next -> screen.accept((char) next));
    assertThat(screen.toString().lines().map(String::stripTrailing))
        .containsExactlyElementsOf(window.terminal().lines());
    assertThat(screen.board()).isEqualTo(game.board());
    assertThat(screen.cursor()).isEqualTo(Point.of("i9"));
  }
}
