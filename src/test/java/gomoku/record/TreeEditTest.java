package gomoku.record;

import static gomoku.record.Records.body;
import static gomoku.record.Records.read;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import gomoku.rules.Symmetry;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TreeEditTest {
  private static final String FORKED =
      "(;RE[B+R];B[hh](;W[aa];B[bb])(;W[cc]LB[ba:A](;B[dd])(;B[ee])))";

  private static TreeCursor at(String sgf, int... path) throws RecordException {
    TreeCursor cursor = TreeCursor.start(read(sgf).record());
    for (int child : path) {
      cursor = cursor.children().get(child);
    }
    return cursor;
  }

  private static Move o(String point) {
    return new Move(Stone.O, Point.of(point));
  }

  @Test
  void aMoveExtendsAnUnfinishedGameAndOtherwiseBranches() throws RecordException {
    assertThat(at("(;B[hh])", 0).play(o("a15")).record().game())
        .hasToString("15x15 freestyle h8 a15");
    assertThat(body(at("(;RE[B+R];B[hh])", 0).play(o("a15")).record()))
        .isEqualTo("RE[B+R];B[hh](;)(;W[aa])");
    assertThat(at(FORKED, 0).play(o("c13"))).isEqualTo(at(FORKED, 0, 1));
  }

  @Test
  void promotingGoesUpOneForkAtATimeAndLosesNoMove() throws RecordException {
    TreeCursor once = at(FORKED, 0, 1, 1).promoted();
    assertThat(body(once.record()))
        .isEqualTo("RE[B+R];B[hh](;W[aa];B[bb])(;W[cc]LB[ba:A](;B[ee])(;B[dd]))");
    assertThat(body(once.promoted().record()))
        .isEqualTo(";B[hh](;W[cc]LB[ba:A](;B[ee])(;B[dd]))(;W[aa];B[bb])");
    assertThat(once.promoted().game()).hasToString("15x15 freestyle h8 c13 e11");
  }

  @Test
  void deletingTheMainLineLetsTheNextVariationTakeItsPlace() throws RecordException {
    assertThat(at(FORKED, 0, 0).deleted().record().game())
        .hasToString("15x15 freestyle h8 c13 d12");
    assertThat(body(at(FORKED, 0, 1).deleted().record())).isEqualTo("RE[B+R];B[hh];W[aa];B[bb]");
  }

  @Test
  void turningMovesMarksToo() throws RecordException {
    assertThat(body(at(FORKED).turned(Symmetry.QUARTER_TURN).record()))
        .isEqualTo("RE[B+R];B[hh](;W[oa];B[nb])(;W[mc]LB[ob:A](;B[ld])(;B[ke]))");
  }

  @Test
  void anyEditsLeaveARecordThatReadsBackTheSame() throws RecordException {
    for (int seed = 0; seed < 150; seed++) {
      Random random = new Random(seed);
      TreeCursor cursor =
          at("(;SZ[5]RE[B+R];B[cc](;C[or];W[aa];B[bb])(;B[dd](;B[ee])(;AW[ab];W[ba])))");
      for (int step = 0; step < 25; step++) {
        cursor = edited(cursor, random);
        GameRecord record = cursor.record();
        assertThat(read(Format.sgf(record)).game()).as(Format.sgf(record)).isEqualTo(record.game());
        assertThat(read(Format.sgf(record)).record().tree().moveCount())
            .as(Format.sgf(record))
            .isEqualTo(record.tree().moveCount());
        Symmetry way = Symmetry.values()[random.nextInt(8)];
        assertThat(cursor.turned(way).game().board()).isEqualTo(way.apply(cursor.game().board()));
        assertThat(cursor.turned(way).turned(way.inverse())).isEqualTo(cursor);
      }
    }
  }

  private static TreeCursor edited(TreeCursor cursor, Random random) {
    Game game = cursor.game().reopen();
    Point point = new Point(random.nextInt(5), random.nextInt(5));
    List<TreeCursor> children = cursor.children();
    return switch (random.nextInt(9)) {
      case 0 -> cursor.parent().orElse(cursor);
      case 1 -> cursor.promoted();
      case 2 -> cursor.parent().isEmpty() ? cursor : cursor.deleted();
      case 3 -> cursor.setUp(game.board().with(point, Stone.O), Stone.values()[random.nextInt(2)]);
      case 4, 5 -> children.isEmpty() ? cursor : children.get(random.nextInt(children.size()));
      default ->
          game.play(point) instanceof Game ? cursor.play(new Move(game.toMove(), point)) : cursor;
    };
  }
}
