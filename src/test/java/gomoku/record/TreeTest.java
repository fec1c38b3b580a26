package gomoku.record;

import static gomoku.Games.played;
import static gomoku.Games.setUp;
import static gomoku.record.Records.body;
import static gomoku.record.Records.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import gomoku.record.Annotation.Kind;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Outcome.Ending;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TreeTest {
  private static GameRecord record(String sgf) throws RecordException {
    return read(sgf).record();
  }

  @Test
  void aNodeGivesItsCommentMarksAndUnknownProperties() throws RecordException {
    Node node =
        record("(;;C[one\r\n\ntwo\u001b]TR[aa:ba]B[hh]LB[cc:A\\:1]XY[1][2]MA[oo])")
            .tree()
            .children()
            .get(0);
    assertThat(node.move()).contains(new Move(Stone.X, Point.of("h8")));
    assertThat(node.comment()).isEqualTo("one\n\ntwo␛");
    assertThat(node.marks())
        .map(mark -> mark.point() + " " + mark.label())
        .containsExactly("c13 A:1", "a15 ^", "b15 ^", "o1 *");
    assertThat(node.marks().get(1).kind()).isEqualTo(Kind.TRIANGLE);
    assertThat(node.properties()).isEqualTo(Map.of("XY", List.of("1", "2")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      value = {
        "(;C[a|b]GC[c|d]XY[1][2];B[hh]) => C[a|b]GC[c|d]XY[1][2];B[hh]",
        "(;5A[gg][hh]LB[hh:x]ST[2]) => 5A[gg][hh]LB[hh:x]ST[2]",
        "(;;B[hh];C[note];W[aa];;N[end]) => ;B[hh];C[note];W[aa];N[end]",
        "(;;B[hh]LB[zz:off]LB[aa:on]TR[]) => ;B[hh]LB[aa:on][zz:off]TR[]",
        "(;(;B[hh](;W[aa])(;W[bb];W[]))(;C[or];B[ii])) => (;B[hh](;W[aa])(;W[bb];W[]))(;C[or];B[ii])",
        "(;;B[hh](;W[aa])(;AE[hh]AW[ii]C[if];B[hh])) => ;B[hh](;W[aa])(;AE[hh]AW[ii]PL[B]C[if];B[hh])",
        "(;AB[hh](;W[aa])(;B[bb])) => AB[hh]PL[W](;W[aa])(;B[bb])",
        "(;(;AB[aa];W[bb])(;B[aa])) => AB[aa]PL[W](;W[bb])(;AE[aa]PL[B];B[aa])",
        "(;;B[hh]C[1];AW[aa];B[bb]) => AB[hh]AW[aa]PL[B](;B[bb])(;AE[aa][hh]PL[B];B[hh]C[1])",
        "(;;B[hh];AW[aa];B[bb]) => AB[hh]AW[aa]PL[B](;B[bb])(;AE[aa][hh]PL[B];B[hh])",
        "(;;B[hh]C[(;GM[4\\]];W[aa]C[(;GM\\[4]) => ;B[hh]C[(;GM[4\\]];W[aa]C[(;GM\\[4]",
        "(;;B[hh](;W[aa])(;GM[4];W[bb])) => ;B[hh](;W[aa])(;GM[4];W[bb])",
        "(;;B[hh];AB[aa]C[if];AE[aa];W[aa]) => ;B[hh];C[if];W[aa]",
        "(;;B[hh]C[1](;B[ii]C[2])(;W[aa])) => ;B[hh]C[1](;W[];B[ii]C[2])(;W[aa])",
        "(;;B[hh](;)(;W[aa])) => ;B[hh](;)(;W[aa])"
      })
  void whatIsWrittenSurvivesSgf(String sgf, String written) throws RecordException {
    GameRecord record = record(sgf);
    assertThat(body(record)).isEqualTo(written);
    assertThat(record(Format.sgf(record))).isEqualTo(record);
  }

  @ParameterizedTest
  @CsvSource({
    ";B[hh]C[lost](;W[cc])(;W[dd]), 'move 3: h8 is already taken'",
    ";B[zz], off the 15x15 board",
    ";B[h8]C[)], is not an SGF point",
    ";Bcc];W[dd], is not an SGF property",
    ";AB[zz], in the setup"
  })
  void aVariationIsKeptAsTextFromItsFirstFault(String rest, String cause) throws RecordException {
    Reading reading = read("(;;B[hh](;W[aa])|(;W[bb]C[kept]" + rest + ")(;W[cc]))");
    assertThat(body(reading.record()))
        .isEqualTo(
            ";B[hh](;W[aa])(;W[bb]C[kept];C[This cannot be played:|%s])(;W[cc])",
            rest.replace("]", "\\]"));
    assertThat(reading.warnings()).singleElement().asString().contains("cut", "line 2", cause);
  }

  @Test
  void manyCutsAreCounted() throws RecordException {
    assertThat(read("(;B[hh](;W[aa])" + "|(;W[hh])".repeat(50) + ")").warnings())
        .hasSize(4)
        .endsWith("In all, 50 variations were cut short.");
  }

  @ParameterizedTest
  @CsvSource({
    ";B[hh]C[1];W[aa], h8 a15 b14, ;B[hh]C[1];W[aa];B[bb]",
    ";B[hh]C[1];W[aa];B[bb], h8, ;B[hh]C[1]",
    ";B[hh];W[aa];B[bb], h8 c13, ;B[hh];W[cc]",
    ";B[hh];W[aa];B[bb]C[1], h8, ;B[hh](;)(;W[aa];B[bb]C[1])",
    ";B[hh];W[aa];B[bb]TR[aa], h8 c13, ;B[hh](;W[cc])(;W[aa];B[bb]TR[aa])",
    ";B[hh](;W[aa])(;W[bb]), '', (;)(;B[hh](;W[aa])(;W[bb]))",
    ";B[hh](;W[aa]C[1])(;W[bb];B[cc]), h8 b14, ;B[hh](;W[bb](;)(;B[cc]))(;W[aa]C[1])",
    ";B[hh](;)(;W[aa]), h8 b14, ;B[hh](;W[bb])(;W[aa])",
    ";B[hh](;)(;W[aa]), '', (;)(;B[hh];W[aa])",
    ";B[hh];C[1], h8 a15, ;B[hh];C[1];W[aa]",
    ";B[hh](;W[aa])(;C[or];W[bb]), h8 b14, ;B[hh](;C[or];W[bb])(;W[aa])"
  })
  void anotherGameKeepsWhatWasWritten(String before, String moves, String after)
      throws RecordException {
    GameRecord record = record("(;" + before + ")").withGame(played(moves));
    assertThat(body(record)).isEqualTo(after);
    GameRecord again = record(Format.sgf(record));
    assertThat(again.game()).isEqualTo(played(moves));
    assertThat(again).isEqualTo(record);
  }

  @Test
  void anotherStartKeepsTheOldLinesBehindASetup() throws RecordException {
    GameRecord record = record("(;C[root];B[hh]C[1])");
    assertThat(body(record.withGame(setUp(15, Rule.FREESTYLE, "h8", "", Stone.O))))
        .isEqualTo("C[root]AB[hh]PL[W](;)(;AE[hh]PL[B];B[hh]C[1])");
    assertThat(body(record.withGame(Game.start(5, Rule.FREESTYLE)))).isEqualTo("C[root]");
  }

  @Test
  void aMoveCopiesNoVariation() throws RecordException {
    GameRecord record = record("(;;B[hh](;W[aa])(;W[bb];B[cc]))");
    assertThat(record.withGame(played("h8 a15 d4")).tree().children().get(0).children().get(1))
        .isSameAs(record.tree().children().get(0).children().get(1));
  }

  @Test
  void propertiesChangeWithoutTouchingTheTree() throws RecordException {
    GameRecord record = record("(;C[a|b]XY[1][2]GC[c|d];B[hh]C[1])");
    assertThat(record.properties()).isEqualTo(Map.of("C", "a b", "XY", "1", "GC", "c d"));
    assertThat(body(record.withProperty("XY", "3").withoutProperty("GC").withPlayer(Stone.X, "A")))
        .isEqualTo("C[a|b]PB[A]XY[3];B[hh]C[1]");
    assertThat(record.withProperty("C", "new").tree().comment()).isEqualTo("new");
    assertThat(record.withoutProperty("C").tree().comment()).isEmpty();
    assertThat(TreeCursor.start(record).withComment("").record().property("C")).isEmpty();
    assertThat(body(new GameRecord(record.game(), record.properties())))
        .isEqualTo("C[a b]GC[c d]XY[1];B[hh]");
  }

  @Test
  void aCursorKnowsThePositionAndTheMainLine() throws RecordException {
    GameRecord record = record("(;RE[B+R];B[hh](;W[aa](;)(;B[cc]))(;W[bb]))");
    TreeCursor end = TreeCursor.at(record, 2);
    assertThat(end.game().outcome().orElseThrow().ending()).isEqualTo(Ending.RESIGNATION);
    assertThat(end.children().get(0).game()).isEqualTo(played("h8 a15 c13"));
    assertThat(end.children().get(0).isOnMainLine()).isFalse();
    List<TreeCursor> replies = end.parent().orElseThrow().children();
    assertThat(replies).map(TreeCursor::isOnMainLine).containsExactly(true, false);
    assertThat(replies.get(0)).isEqualTo(end);
    assertThat(replies.get(1).game()).isEqualTo(played("h8 b14"));
    assertThat(TreeCursor.start(record).parent()).isEmpty();
  }

  @Test
  void editsStayInPlaceAndLeaveTheGameAlone() {
    GameRecord record = GameRecord.of(played("h8 a15"));
    TreeCursor cursor =
        TreeCursor.at(record, 1)
            .withComment("good\r\nmove")
            .withLine(played("h8 a15 b14").moves().subList(1, 3))
            .withLine(played("h8 c13 d12").moves().subList(1, 3))
            .withLine(played("h8 c13").moves().subList(1, 2));
    assertThat(cursor.game()).isEqualTo(played("h8"));
    assertThat(cursor.record().game()).isEqualTo(record.game());
    assertThat(body(cursor.record()))
        .isEqualTo(";B[hh]C[good|move](;W[aa](;)(;B[bb]))(;W[cc];B[dd])");
    assertThatIllegalArgumentException().isThrownBy(() -> cursor.withLine(played("h8").moves()));
  }

  @Test
  void nothingRecursesAsDeepAsTheTree() throws RecordException {
    String sgf = "(;" + "(;B[];C[a];W[]".repeat(9_000) + ")(;B[aa])".repeat(9_000) + ")";
    GameRecord record = record(sgf);
    assertThat(record.tree().moveCount()).isEqualTo(27_000);
    GameRecord changed = TreeCursor.at(record, 18_000).withComment("deep").record();
    assertThat(changed).isNotEqualTo(record).hasSameHashCodeAs(record);
    GameRecord undone = changed.withGame(played(""));
    assertThat(record(Format.sgf(undone))).isEqualTo(undone);
  }

  @Test
  void anotherFormatSaysWhatItLoses() throws RecordException {
    GameRecord record = record("(;PB[Ann]DT[2026]XGV[1];B[hh]C[1]TR[aa](;W[aa])(;W[bb]N[x]))");
    assertThat(Format.MOVES.losses(record))
        .containsExactly(
            "A move list does not hold the variations, comments, marks, players' names"
                + " or other properties (DT, N). SGF keeps them.");
    assertThat(Format.PSQ.losses(record("(;PB[Ann];B[hh]C[1])")))
        .containsExactly("A .psq file does not hold the comments. SGF keeps them.");
    assertThat(Format.PSQ.losses(record("(;PB[Ann]XGV[1]GN[ ];B[hh])"))).isEmpty();
    assertThat(Format.SGF.losses(record)).isEmpty();
  }
}
