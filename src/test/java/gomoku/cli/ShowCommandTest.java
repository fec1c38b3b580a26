package gomoku.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Games;
import gomoku.record.RecordReader;
import gomoku.rules.Game;
import gomoku.rules.Rule;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;

class ShowCommandTest {
  @TempDir Path folder;

  private record Run(int status, String out, String err) {}

  private static Run show(String arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status =
        Main.run(("show " + arguments).split(" "), new PrintWriter(out), new PrintWriter(err));
    return new Run(status, out.toString(), err.toString());
  }

  private Run show(String content, String arguments) throws IOException {
    return show(Files.writeString(folder.resolve("game.txt"), content) + " " + arguments);
  }

  @Test
  void jsonNamesTheOpeningItsRuleAndTheFifthsThatWereNotKept() throws IOException {
    String moves = ";B[hh];W[hg];B[ig];W[gi];B[jg])";
    assertThat(
            show(
                    "(;RU[Renju]XGV[2]XGO[human]XGR[human]XGW[0 0]XGS[rif take_x i8 j9]" + moves,
                    "--format json")
                .out())
        .contains("\"opening\":\"rif\",\"openingName\":\"D4 Kagetsu\",\"fifths\":[\"i8\"]");
    assertThat(show("(;RU[Soosyrv-8]" + moves, "--format json").out())
        .contains("\"opening\":\"soosyrv8\"");
  }

  @Test
  void jsonHasTheFieldsOfTheContract() {
    assertThat(show("--moves H8,i9 --format json").out())
        .isEqualToIgnoringWhitespace(
            """
            {"size":15, "rule":"freestyle", "moves":["h8","i9"], "x":["h8"], "o":["i9"],
             "toMove":"x", "result":null, "five":[], "forbidden":[],
             "opening":null, "openingName":null, "fifths":[], "treeMoves":2, "games":1}""");
  }

  @Test
  void jsonListsSetupStonesPassesAndTheWinningLine() throws IOException {
    assertThat(show("(;SZ[5]AB[ae:de];W[];B[ee])", "--format JSON").out())
        .isEqualToIgnoringWhitespace(
            """
            {"size":5, "rule":"freestyle", "moves":["pass","e1"], "x":["a1","b1","c1","d1","e1"],
             "o":[], "toMove":null, "result":"x", "five":["a1","b1","c1","d1","e1"],
             "forbidden":[],
             "opening":null, "openingName":null, "fifths":[], "treeMoves":2, "games":1}""");
  }

  @Test
  void peopleGetTheBoardWithItsForbiddenPoints() throws IOException {
    assertThat(show("(;SZ[7]PB[Ann\u001b[2J]AB[bd][cd][de][df];W[aa])", "--rule renju").out())
        .isEqualToNormalizingNewlines(
            """
            7x7 Renju rules, 1 move
            x: Ann␛[2J
               A B C D E F G
             7(o). . . . . .
             6 . . . . . . .
             5 . . . . . . .
             4 . x x # . . .
             3 . . . x . . .
             2 . . . x . . .
             1 . . . . . . .
               A B C D E F G
            Forbidden to x: D4.
            x to move.
            """);
  }

  @Test
  void warningsStayOutOfAConversion() throws IOException {
    Run first = show("(;SZ[9];B[ee])(;B[hh];W[aa])", "--format moves");
    assertThat(first.out()).isEqualTo("e5\n");
    assertThat(first.err()).contains("game 1 of the 2", "--game N", "--size 9");
    assertThat(show("(;SZ[9];B[ee])(;B[hh];W[aa])", "--format moves --game 2").out())
        .isEqualTo("h8 a15\n");
  }

  @Test
  void aTreeIsConvertedWholeOrWithAWarning() throws IOException {
    String sgf = "(;EV[Club];B[hh]C[Centre]LB[aa:A](;W[aa])(;W[bb]))";
    Run whole = show(sgf, "--format sgf");
    assertThat(whole.out().replace("\n", "")).endsWith(sgf.substring(2));
    assertThat(whole.err()).isEmpty();
    assertThat(show(sgf, "--format psq").err()).contains("variations, comments, marks", "EV");
  }

  @Test
  void anEarlierMoveIsShownWithTheCountsOfTheWholeFile() throws IOException {
    assertThat(show("(;RE[B+R];B[hh](;W[aa])(;W[bb]))(;)", "--move 1 --format json").out())
        .contains("\"moves\":[\"h8\"]", "\"result\":null", "\"treeMoves\":3", "\"games\":2");
  }

  @ParameterizedTest
  @CsvSource({
    "--format json,                2, Give a position",
    "a.sgf --moves h8,             2, Give only one position",
    "--moves h8 --size 21,         2, from 5 to 20",
    "--moves h8 --format xml,      2, 'text, json, svg, sgf, psq, lib, moves'",
    "--moves h8 --game 0,          2, from 1 to",
    "--moves h8 --move 2,          1, --move from 0 to 1",
    "--moves h8 --move -1,         2, from 0 to",
    "no-such.sgf,                  1, no-such.sgf: no such file",
    "--moves h8h8,                 1, move 2: h8 is already taken",
    "--moves h8-pass --format psq, 1, cannot hold a pass"
  })
  void badInputGetsItsCauseAndNoOutput(String arguments, int status, String cause) {
    Run run = show(arguments);
    assertThat(run.status()).isEqualTo(status);
    assertThat(run.err()).contains(cause).doesNotContain("Exception");
    assertThat(run.out()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "freestyle, 15, h8i9a1",
    "renju, 9, e5a1e6a3d5a5f6",
    "standard, 20, t20a1t19b1t18c1t17d1t16",
    "caro6, 5, c3",
  })
  void aPrintedDiagramReadsBackAsItsPosition(String rule, int size, String moves) throws Exception {
    Run printed = show("--moves " + moves + " --rule " + rule + " --size " + size);
    Game read = new RecordReader().read(printed.out()).game();
    Game game = Games.played(size, Rule.valueOf(rule.toUpperCase(Locale.ROOT)), moves);
    assertThat(List.of(read.board(), read.rule(), read.toMove(), read.lastMove(), read.outcome()))
        .isEqualTo(
            List.of(game.board(), game.rule(), game.toMove(), game.lastMove(), game.outcome()));
  }

  @Test
  void svgNumbersTheStonesAndKeepsNamesAsText() throws Exception {
    String svg =
        show(
                "(;PB[<script>&\uffff]PW[Bo]AB[aa];B[hh];W[];B[ii]LB[jj:<b>][kk:Sure win])",
                "--format svg")
            .out();
    Document picture =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(svg.getBytes(StandardCharsets.UTF_8)));
    assertThat(picture.getElementsByTagName("circle").getLength()).isEqualTo(3);
    assertThat(picture.getDocumentElement().getTextContent()).contains("<script>&? - Bo", "<b>");
    assertThat(svg).contains("<text x=\"304\" y=\"309\" fill=\"#fff\">3</text>", ">Sure win<");
  }

  @Test
  void charsetServesAFileThatNamesNone() throws IOException {
    Path file = Files.write(folder.resolve("a.sgf"), "(;PB[王];B[hh])".getBytes("GBK"));
    assertThat(show(file + " --charset gbk").out()).contains("x: 王");
    assertThat(show(file + " --charset klingon").status()).isEqualTo(2);
  }
}
