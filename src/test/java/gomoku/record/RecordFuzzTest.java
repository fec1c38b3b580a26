package gomoku.record;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Fuzz;
import gomoku.rules.Game;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Any input gives a clear error, or a record that can be walked, played on and written. */
class RecordFuzzTest {
  private static final List<String> SAMPLES =
      List.of(
          "(;FF[4]GM[4]SZ[15]RU[Renju]PB[王]C[a\r\nb\\]]XY[1][2];B[hh]LB[aa:A]TR[bb:cc]"
              + "(;W[hg]C[main];B[ig];W[])(;C[or];W[ii];W[jj](;B[aa])(;AE[hh]PL[W];W[hh])))",
          "(;SZ[5]AB[aa:da]AW[ab]RE[W+1]TE[time];W[bb];B[ea])\n(;CA[Shift_JIS]PW[能];B[cc](;)(;W[dd]))",
          "(;CA[gb2312]GC[浙江];B[hh];AW[aa]C[x];AE[aa];B[ii];AB[cc];W[dd]N[y])",
          "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7,350\r\n7,7,1\r\nAnn\r\nBo\r\n-1\r\n0,Renju\r\n",
          "8,8\n9,9\n10,10\n",
          "Club night\n1. h8 i9 2. j10 pass # remark\n3. a1 1-0",
          "{[C5][Ann][Bo][先手胜][2025.08.01 10:00 Town][Cup];B(H,8);W(I,9)MARK[1];B(G,7)}",
          "<database><players><player id='1' name='Ann'/></players>\n<game black='1' bresult='1'><move>h8 h9</move></game></database>",
          "https://www.playok.com/p/?g=gm+h8i9j8#2\ngomocalc.com/#/h8i9",
          "   A B C D E\n 5 . . . . .\n 4 . x(o). .\n 3 . . x . .\n 2 . o . . .\n 1 . . . . .\nx to move.",
          "15\r\n15\r\n3\r\n7 7\r\n6 8\r\n14 0\r\n",
          "Cup=[Ann,Bo,+,889900A7,G7,R,Good, quick]\n,=[,,=,11FF,?,,]",
          "renjuportal.com/board?mvs=77860e\nｈ８ ｉ９",
          "5┌┬┬┬┐5\n4├●○┼┤4\n3├┼●┼┤3\n2├┼┼┼┤2\n1└┴┴┴┘1\n-- Text Board --\nNote\n1 B4 2 C4\n3 C3",
          "┌┬┬┬┐\n├●○┼┤\n├┼●┼┤\n├┼┼┼┤\n└┴┴┴┘",
          "[GameType \"61,15\"]\n\n1. h8 i9 2. j8 white 3. -- k7");

  /** Mutated text is seldom a deep tree, so these are put together at random. */
  private static final List<String> PIECES =
      List.of(
          ";B[%s]",
          ";W[%s]",
          ";B[%s]",
          ";W[%s]",
          "B[%s]",
          ";W[]",
          ";B[]",
          ";",
          ";AB[%s]",
          "AW[%s]",
          ";AE[%s]",
          ";AB[aa:da]",
          "AE[aa:ee]",
          "PL[W]",
          "PL[B]",
          "C[%s\n]",
          "LB[%s:x]",
          "SQ[%s]",
          "XY[%s]",
          "(",
          "(",
          ")(",
          ")(",
          ")");

  @Test
  void mutatedFiles() {
    Fuzz.bytes(4000, SAMPLES, RecordFuzzTest::check);
  }

  @Test
  void randomTrees() {
    Fuzz.run(3000, RecordFuzzTest::tree, sgf -> check(sgf.getBytes(UTF_8)));
  }

  private static String tree(Random random) {
    StringBuilder sgf = new StringBuilder(random.nextBoolean() ? "(;SZ[5]" : "(;SZ[6]RU[Renju]");
    int depth = 1;
    for (int pieces = random.nextInt(50); pieces > 0; pieces--) {
      String piece = Fuzz.pick(random, PIECES);
      if (depth > 1 || !piece.startsWith(")")) {
        depth += piece.equals("(") ? 1 : piece.equals(")") ? -1 : 0;
        sgf.append(
            piece.formatted(
                "" + (char) ('a' + random.nextInt(5)) + (char) ('a' + random.nextInt(5))));
      }
    }
    return sgf + ")".repeat(depth);
  }

  private static void check(byte[] input) throws RecordException {
    Reading reading;
    try {
      reading = Records.read(input);
    } catch (RecordException refusal) {
      assertThat(refusal.getMessage())
          .matches("f(, line \\d+(, move \\d+)?)?:? \\P{Cc}{10,260}\\.");
      return;
    }
    assertThat(String.join("", reading.warnings())).matches("\\P{Cc}*");
    GameRecord record = reading.record();
    checkRoundTrip(record);
    Game last = walk(record);
    for (Game other : List.of(last, record.game().rewind(record.game().moveCount() / 2))) {
      GameRecord changed = record.withGame(other);
      assertThat(comments(changed)).isEqualTo(comments(record));
      assertThat(Records.read(Format.sgf(changed).getBytes(UTF_8)).game()).isEqualTo(other);
      walk(changed);
    }
    if (reading.format() != Format.SGF
        && !record.game().toString().contains("pass")
        && record.game().rewind(0).equals(Game.start(record.game().size(), record.game().rule()))) {
      assertThat(Records.read(Format.PSQ.write(record).getBytes(UTF_8)).game())
          .isEqualTo(record.game().reopen());
    }
  }

  private static void checkRoundTrip(GameRecord record) throws RecordException {
    Reading again = Records.read(Format.sgf(record).getBytes(UTF_8));
    assertThat(again.warnings()).isEmpty();
    assertThat(Format.sgf(again.record())).isEqualTo(Format.sgf(record));
    assertThat(again.record()).isEqualTo(record);
  }

  /** Plays every variation, and returns the position at the last place. */
  private static Game walk(GameRecord record) {
    TreeCursor place = TreeCursor.start(record);
    for (Deque<TreeCursor> waiting = new ArrayDeque<>(List.of(place)); !waiting.isEmpty(); ) {
      place = waiting.remove();
      if (place.isOnMainLine()) {
        assertThat(place.game()).isEqualTo(record.game().rewind(place.game().moveCount()));
      }
      waiting.addAll(place.children());
    }
    return place.game();
  }

  private static List<String> comments(GameRecord record) {
    return Records.nodes(record).map(Node::comment).filter(it -> !it.isEmpty()).sorted().toList();
  }
}
