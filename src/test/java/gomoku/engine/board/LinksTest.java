package gomoku.engine.board;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Games;
import gomoku.engine.pattern.Pattern;
import gomoku.rules.Direction;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LinksTest {
  private final Position position = new Position();
  private final Links links = new Links(position);

  @Test
  void eachLinkIsWhatWalkingAlongItsLineFinds() {
    Random random = new Random(8);
    int[] read = new int[Links.A_POINT];
    int marked = 0;
    for (int size = 6; size <= 20; size++) {
      Game game = Games.random(random, size, Rule.FREESTYLE, 40);
      position.load(game);
      int[] cells = game.board().emptyPoints().stream().mapToInt(Cells::of).toArray();
      links.refresh(cells, cells.length);
      links.mark();
      for (int cell : cells) {
        for (Stone side : Stone.values()) {
          links.read(cell, side.ordinal(), read, 0);
          for (int link = 0; link < 8; link++) {
            assertThat(read[link]).isEqualTo(walk(game, cell, side, link / 2, link % 2 * 2 - 1));
            marked += read[link] % Links.MARKINGS == 0 ? 0 : 1;
          }
        }
      }
    }
    assertThat(marked).isGreaterThan(1000);
  }

  private int walk(Game game, int cell, Stone side, int direction, int way) {
    int link = position.pattern(cell, side.ordinal(), direction) * Links.MARKINGS;
    for (int steps = 1; steps <= 4; steps++) {
      Point point = Cells.point(cell).step(Direction.values()[direction], way * steps);
      if (game.board().isEmpty(point)) {
        int own = force(Cells.of(point), side.ordinal(), direction);
        int enemy = force(Cells.of(point), side.ordinal() ^ 1, direction);
        link |= (own == 0 && enemy > 0 ? 3 : own) << (2 * steps - 2);
      } else if (game.board().at(point) != side) {
        break;
      }
    }
    return link;
  }

  private int force(int cell, int side, int except) {
    int best = Pattern.DEAD;
    for (int direction = 0; direction < 4; direction++) {
      best = direction == except ? best : Math.max(best, position.pattern(cell, side, direction));
    }
    return best >= Pattern.FOUR ? 2 : best >= Pattern.OPEN_THREE ? 1 : 0;
  }
}
