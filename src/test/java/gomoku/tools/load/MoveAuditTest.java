package gomoku.tools.load;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Games;
import gomoku.rules.Point;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MoveAuditTest {
  private static final String GAME = "(;GM[4]SZ[15]PB[ann#1]PW[bo#2];B[hh];W[aa];B[ao])";
  private static final Placement FIRST = stone("", "h8");
  private static final Placement THIRD = stone("h8 a15", "a1");

  @TempDir Path home;

  @Test
  void aMoveIsFoundOnlyForItsPlayerAndInItsPosition() throws Exception {
    Files.writeString(home.resolve("game.sgf"), GAME);
    assertThat(new MoveAudit(home).found("ann", List.of(FIRST, THIRD))).isEqualTo(2);
    assertThat(new MoveAudit(home).found("bo", List.of(FIRST, THIRD))).isZero();
    assertThat(new MoveAudit(home).found("ann", List.of(stone("h8 b15", "a1")))).isZero();
  }

  @Test
  void twoCopiesOfOneGameCannotHideAMoveThatWasLostFromAnother() throws Exception {
    Files.writeString(home.resolve("anns.sgf"), GAME);
    Files.writeString(home.resolve("bos.sgf"), GAME);
    assertThat(new MoveAudit(home).found("ann", List.of(FIRST, FIRST))).isOne();
  }

  private static Placement stone(String before, String point) {
    return Placement.on(Games.played(before).board(), Point.of(point));
  }
}
