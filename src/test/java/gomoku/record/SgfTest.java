package gomoku.record;

import static gomoku.Games.played;
import static gomoku.Games.points;
import static gomoku.Games.setUp;
import static gomoku.record.Records.error;
import static gomoku.record.Records.read;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Outcome;
import gomoku.rules.Outcome.Ending;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SgfTest {
  private static final String DOUBLE_THREE =
      "(;RU[Renju];B[fh];W[aa];B[gh];W[ac];B[hf];W[ae];B[hg];W[ag];B[hh]";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(;GM[4]SZ[15];B[hh];W[cd];B[ao])",
        "(;gm[4]sz[15];b[HH];w[CD];b[AO])",
        "\uFEFF\r\n( ;GM [4]\r\n\r\n;B[ hh ]\r;W\t[cd] ; B[ao] ;)---",
        "Club night (round 2), board a1|(;B[hh];W[cd];B[ao])",
        "(;GM[1]SZ[15:15]B[hh]W[cd]B[ao])",
        "(;GaMe[4]SiZe[15];Black[hh];White[cd];Black[ao])",
        "(;5A[gg][hh]C[a (;B[aa\\]) \\\\];B[hh]LB[hh:A]LB[aa:B](;W[cd](;B[ao])))",
        "(;PB[Engine [v2]]CA[no-such-charset];B[hh];W[cd];B[ao])",
        "(;CA[UTF-16];B[hh];W[cd];B[ao])",
        "(GM[4];B[hh];W[cd];B[ao])"
      })
  void everySpellingReadsAsTheCleanFile(String text) throws RecordException {
    Reading reading = read(text);
    assertThat(reading.game()).isEqualTo(played("h8 c12 a1"));
    assertThat(reading.warnings()).isEmpty();
  }

  @Test
  void itIsWrittenStrictly() {
    Game game = setUp(9, Rule.RENJU, "a1", "i9", Stone.O).pass().orElseThrow();
    game = game.play(points("c7").get(0)).orElseThrow().end(Stone.X, Ending.TIME).orElseThrow();
    assertThat(Format.sgf(GameRecord.of(game).withPlayer(Stone.X, "a]b\\")))
        .isEqualTo(
            """
            (;FF[4]GM[4]CA[UTF-8]AP[Gomoku:1]SZ[9]RU[Renju]RE[B+T]
            PB[a\\]b\\\\]
            AB[ai]
            AW[ia]
            PL[W]
            ;W[];B[cc])
            """);
  }

  @ParameterizedTest
  @CsvSource({
    "0, FREESTYLE",
    "Gomoku, FREESTYLE",
    "FREESTYLE, FREESTYLE",
    "1, STANDARD",
    "standard, STANDARD",
    "2, RENJU",
    "4, RENJU",
    "renju, RENJU",
    "Soosyrv-8, RENJU",
    "RIF, RENJU"
  })
  void theRecordsRuleAndSizeOutrankTheReaders(String name, Rule rule) throws RecordException {
    for (Rule fallback : Rule.values()) {
      RecordReader reader = new RecordReader().withSize(19).withRule(fallback);
      assertThat(reader.read("(;SZ[9]RU[" + name + "])").game()).isEqualTo(Game.start(9, rule));
    }
  }

  @Test
  void theReadersRuleAndSizeFillIn() throws RecordException {
    Reading reading = new RecordReader().withSize(19).withRule(Rule.RENJU).read("(;RU[Pente])");
    assertThat(reading.game()).isEqualTo(Game.start(19, Rule.RENJU));
    assertThat(reading.warnings())
        .containsExactly("The rule \"Pente\" is unknown; reading it as renju.");
  }

  @ParameterizedTest
  @EnumSource(Rule.class)
  void anUnknownRuleIsWrittenBackBesideTheOneThatWasUsed(Rule rule) throws RecordException {
    String saved =
        Format.sgf(new RecordReader().withRule(rule).read("(;RU[House\nrules])").record());
    Reading again = new RecordReader().read(saved);
    assertThat(again.game().rule()).isEqualTo(rule);
    assertThat(again.warnings()).isEmpty();
    assertThat(Format.sgf(again.record())).isEqualTo(saved).contains(" (House rules)]");
  }

  @Test
  void ttIsAPassExceptOnTheLargestBoard() throws RecordException {
    assertThat(read("(;SZ[19];B[tt];W[])").game()).hasToString("19x19 freestyle pass pass");
    assertThat(read("(;SZ[20];B[tt];W[])").game()).hasToString("20x20 freestyle t1 pass");
  }

  @Test
  void setupTakesRectanglesAndRemovals() throws RecordException {
    assertThat(read("(;SZ[5]AB[bb:aa]AW[ee];AE[ab]PL[B])").game())
        .isEqualTo(setUp(5, Rule.FREESTYLE, "a5 b5 b4", "e1", Stone.X));
    assertThat(read("(;AB[hh])").game().toMove()).isEqualTo(Stone.O);
    assertThat(read("(;W[hh])").game().moves()).map(Move::side).containsExactly(Stone.O);
  }

  @Test
  void stonesEditedInMidGameKeepThePosition() throws RecordException {
    Reading reading = read("(;B[hh];W[aa];AE[aa]AW[bb];B[aa])");
    assertThat(reading.game().rewind(0)).isEqualTo(setUp(15, Rule.FREESTYLE, "h8", "b14", Stone.X));
    assertThat(reading.game().moves()).map(Move::toString).containsExactly("a15");
    assertThat(reading.warnings()).singleElement().asString().contains("became setup");
  }

  @Test
  void coloursNeedNotAlternate() throws RecordException {
    Reading reading = read("(;B[hh];B[ii])");
    assertThat(reading.game()).hasToString("15x15 freestyle h8 pass i7");
    assertThat(reading.warnings()).singleElement().asString().contains("twice in a row");
  }

  @Test
  void theUserIsToldOfOtherGames() throws RecordException {
    String text = "(;B[hh](;W[aa](;B[bb]))(;W[cc]))\n(;SZ[9];B[ee])";
    assertThat(read(text).game()).isEqualTo(played("h8 a15 b14"));
    assertThat(read(text).warnings()).containsExactly("This is game 1 of the 2 in the file.");
    assertThat(new RecordReader().withGame(2).read(text).game()).hasToString("9x9 freestyle e5");
    assertThatExceptionOfType(RecordException.class)
        .isThrownBy(() -> new RecordReader().withGame(3).read(text))
        .withMessageContaining("no game 3: it holds 2");
    assertThat(read("(;B[hh])(;B[a").warnings()).contains("Game 2 is cut off.");
  }

  @ParameterizedTest
  @CsvSource({
    "B+R, X, RESIGNATION",
    "w+Time, O, TIME",
    "W+F, O, FORFEIT",
    "B+Draw, , AGREEMENT",
    "B+1, X, FORFEIT",
    "W+, O, FORFEIT",
    "W+1]TE[White win by time forfeit, O, TIME"
  })
  void aResultOffTheBoardEndsTheGame(String result, Stone winner, Ending ending)
      throws RecordException {
    assertThat(read("(;RE[" + result + "];B[hh])").game().outcome())
        .contains(new Outcome(winner, ending, List.of()));
  }

  @Test
  void aForbiddenLastMoveLosesForX() throws RecordException {
    assertThat(read(DOUBLE_THREE + ")").game().outcome())
        .contains(new Outcome(Stone.O, Ending.FOUL, List.of()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n\r\n", "\r"})
  void aGameThatIsCutAnywhereCostsOnlyItself(String lineEnd, @TempDir Path folder)
      throws Exception {
    String whole = "(;GM[4]PB[Ann];B[hh]C[a (good) move](;W[aa]C[\\]])(;W[bb]))" + lineEnd;
    int line = lineEnd.length() == 1 ? 2 : 3;
    for (int length = "(;GM[4]".length(); length < whole.strip().length(); length++) {
      String cut = whole.substring(0, length) + lineEnd;
      byte[] file = (whole + cut + whole + cut + cut + whole).getBytes(UTF_8);
      List<String> games = Records.all(new RecordReader(), folder, file);
      assertThat(games)
          .as(cut)
          .map(game -> game.equals("15x15 freestyle h8 a15 by Ann"))
          .containsExactly(true, false, true, false, false, true);
      assertThat(games.get(1)).startsWith("f, line " + line + ": the record is cut off");
    }
  }

  @Test
  void aNameOfManyCombiningMarksIsKeptWhole() throws RecordException {
    String name = "a" + "\u0301\u0316".repeat(30_000);
    GameRecord record = read("(;PB[" + name + "])").record();
    assertThat(read(Format.sgf(record)).record().player(Stone.X)).contains(name);
  }

  @Test
  void escapeCodesInANameBecomeText() throws RecordException {
    GameRecord record = read("(;PW[\u001b[2J\u0007\u009b\u202ea\\\nb|c])").record();
    assertThat(record.player(Stone.O)).contains("␛[2J␇\uFFFD\uFFFDab c");
    assertThat(error("(;B[\u001b[2J])")).contains("␛[2j").doesNotContain("\u001b");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      value = {
        "(;B[hh]|;W[i => f, line 2: the record is cut off",
        "(;B[hh];W[ii] => f, line 1: the record is cut off",
        "( => f, line 1: the record is cut off",
        "(;B[hh]|;W[ii]|;B[hh]) => f, line 3, move 3: h8 is already taken",
        "(;SZ[9];B[ja]) => f, line 1, move 1: j9 is off the 9x9 board",
        "(;B[as]) => f, line 1, move 1: the point is off the 15x15 board. Correct it, or give",
        "(;AB[pa]) => f, line 1: in the setup, p15 is off the 15x15 board",
        "(;B[h8]) => f, line 1, move 1: \"h8\" is not an SGF point",
        "(;B[hh];Wii];B[jj]) => f, line 1: \"Wii];B[jj])\" is not an SGF property",
        "(;B[hh]);W[ii]) => f, line 1: moves follow the game's closing",
        "(;SZ[21]) => f, line 1: the board is 21x21",
        "(;SZ[15:10]) => f, line 1: the board is 15x10",
        "(;SZ[big]) => f, line 1: \"big\" is not a board size",
        "(;GM[2]) => f, line 1: GM is \"2\", another game",
        "(;PL[x]) => f, line 1: PL is \"x\"",
        DOUBLE_THREE + ";W[oo]) => f, line 1, move 10: the game goes on after x lost by the forb",
        "(;AB[aa:ea];W[oo]) => f, line 1, move 1: the game goes on after x made five"
      })
  void anErrorGivesThePlaceAndTheCause(String text, String message) {
    assertThat(error(text)).startsWith(message);
  }
}
