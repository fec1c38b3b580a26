package gomoku.ui.line;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.record.Format;
import gomoku.record.RecordException;
import gomoku.record.RecordReader;
import gomoku.store.Store;
import gomoku.ui.Flags;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LineBookTest {
  @TempDir Path home;

  private String study(String lines) {
    return Script.run(Script.player(Store.at(home), true, Flags.NONE), "study|" + lines);
  }

  @Test
  void aNoteIsFoundByTranspositionAndBySearchAfterQuitting() {
    study("h8|i9|j8|comment Sure\033[2J win|label i8 Q|i8|keep");

    assertThat(study("new|f8|g9|h8"))
        .contains("Book: Sure␛[2J win", "G8  Q (yours)")
        .doesNotContain("\033");
    assertThat(study("new|find WIN|note 1")).contains("H8 I9 J8", "Move 3 of 3");
    assertThat(study("new|h8|i9|drop|previous|book|next|keep"))
        .contains("I9 is out of your book", "nothing on this position", "is in your book");
    assertThat(study("new|h8|i9|j8|forget|y|find win")).contains("No comment in your book");
  }

  @Test
  void analysisIsRememberedAndItsLineGrowsTheGame() {
    assertThat(study("h8|a1|i8|a3|j8|a5|analyze|add a|analyze off|end")).contains("Move 9 of 9:");

    assertThat(study("new|j8|a5|i8|a3|h8|a1")).contains("x wins in 2 by");
  }

  @Test
  void theDrillAsksThePlayersOwnLines() {
    assertThat(study("h8|i9|j8|keep|start|drill x|h8|a1|j8|next|hint"))
        .contains(
            "H8 is right. o played I9.",
            "A1 is not your line. The book has J8.",
            "end of this line",
            "Line 2",
            "1 right, 2 missed");
    assertThat(study("new renju|drill o")).contains("no move for o");
  }

  @Test
  void aStudyIsSavedAsLibInANamedCharset() throws RecordException {
    Path file = home.resolve("mine.lib");
    assertThat(study("h8|comment 花月|save " + file + " windows-1251|save " + file + " GBK|i9"))
        .contains("cannot hold", "Saved as");

    assertThat(
            Format.sgf(new RecordReader().withCharset(Charset.forName("GBK")).read(file).record()))
        .endsWith(";B[hh]C[花月])\n");
  }

  @Test
  void aLabelIsNotTakenForAKeyOrAFoul() {
    assertThat(study("(;;B[hh]LB[hf:1][aa:#][oo:c](;W[hd])(;W[hf]))|board 1"))
        .contains("H10: 1, A15: #")
        .containsPattern("(?m)^\\s*15 +\\* ")
        .containsPattern("(?m)^\\s*10 [. ]+2 ")
        .containsPattern("(?m)^\\s*1 [. ]+c");
  }

  @Test
  void aGamesPlayersSwapsAndFifthsAreShown() throws IOException {
    Path file =
        Files.writeString(
            home.resolve("game.sgf"),
            "(;GM[4]RU[Renju]PB[Bo]PW[Ann]XGV[2]XGO[human Ann]XGR[human Bo]XGW[0 0]XGS[soosyrv8 take_x count_2 take_x i8 g9];B[hh];W[hg];B[jf];W[gi];B[ih])");

    assertThat(study("load " + file).replace('\n', ' '))
        .contains("Bo - Ann. Bo took x at move 3. Ann asked for 2 fifths.", "offered: G9.");
  }

  @Test
  void aServerOffersNone() {
    assertThat(
            Script.run(Script.player(Store.remote(home, 10), false, Flags.NONE), "study|h8|keep"))
        .contains("A server has no book.");
    assertThat(home.resolve(Store.BOOK)).doesNotExist();
  }
}
