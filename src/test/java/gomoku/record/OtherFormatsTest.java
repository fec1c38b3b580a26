package gomoku.record;

import static gomoku.record.Records.body;
import static gomoku.record.Records.error;
import static gomoku.record.Records.read;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gomoku.rules.Game;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The formats that are only read. */
class OtherFormatsTest {
  private static final String RIF =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <!DOCTYPE database [<!ELEMENT database ANY>]>
      <database>
      <rules><rule id="7" name="Soosyrv-8" category="1"/><rule id="9" name="Swap2" category="2"/></rules>
      <players><player id="1" name="Änn" surname="O'Hara &amp; Co"/><player id="2" name="Bo"/></players>
      <tournaments><tournament id="3" name="Cup" start="2024-05-01" rule="7"/></tournaments>
      <games>
      <game tournament="3" round="2" black="1" white="2" bresult="0.5" swap="R-" alt="g7">
      <move>h8 h9 j10</move><info>Quick &lt;draw&gt;</info></game>
      <game rule="7"><move>h8 h8</move></game>
      <game rule="7"><move/></game>
      <game rule="9" black="2" white="1" bresult="0"><move>a1 b2</move></game>
      </games>
      </database>
      """;

  @TempDir Path folder;

  private static byte[] lib(String hex) {
    return HexFormat.of()
        .parseHex(("ff52656e4c6962ff0304" + "ff".repeat(10) + hex).replace(" ", ""));
  }

  private static byte[] gzip(byte[] piece, int times) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
      out.write(piece);
    }
    // Members joined end to end are one gzip file.
    return packed.toString(ISO_8859_1).repeat(times).getBytes(ISO_8859_1);
  }

  private Reading named(String name, byte[] bytes) throws IOException, RecordException {
    return new RecordReader().read(Files.write(folder.resolve(name), bytes));
  }

  private List<String> all(byte[] bytes) throws IOException, RecordException {
    return Records.all(new RecordReader(), folder, bytes);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      value = {
        "0000 7800 69c0 0000 7b40 => ;B[hh](;W[ig])(;W[];B[kh])",
        "7880 0140 0240 0a => (;B[hh];W[aa])(;B[ba])",
        "0008 4100 7858 54084d00 => C[A];B[hh]C[T|M]CR[hh]",
        "0000 7801 0001 4100 69c3 0001 42420000 7940 => LB[hh:A];B[hh]LB[ig:BB];W[ih]",
        "7820 4fcb 7940 => ;B[hh]C[OK];W[ih]",
        "7800 7880 79c0 7a40 0140 => ;B[hh](;W[aa])(;C[This cannot be played:|h8 i8|j8])"
      })
  void libGivesItsTree(String hex, String tree) throws RecordException {
    assertThat(body(read(lib(hex)).record())).isEqualTo(tree);
  }

  @Test
  void libSaysWhatItCouldNotRead() throws RecordException {
    assertThat(read(lib("7800 7840")).warnings())
        .singleElement()
        .asString()
        .contains("f, move 2: h8 is already taken");
    assertThat(read(lib("7880")).warnings()).singleElement().asString().contains("cut off");
    assertThat(read(lib("7880 7940 7a80 7b40")).warnings())
        .singleElement()
        .asString()
        .contains("cut off");
    byte[] chinese = lib("7848 cdf5 0000");
    assertThatThrownBy(() -> read(chinese)).hasMessageContaining("--charset");
    Reading reading =
        new RecordReader()
            .withCharset(Charset.forName("GBK"))
            .read(new ByteArrayInputStream(chinese), "f");
    assertThat(body(reading.record())).isEqualTo(";B[hh]C[王]");
  }

  @ParameterizedTest
  @CsvSource({
    "7800 6980 7a40, ;B[hh];W[ig];B[jh]",
    "0000 7880 69c0, ;B[hh];W[ig]",
    "7880 6980 7ac0 7b80 0140 7c40, ;B[hh];W[ig](;B[jh])(;B[kh];W[aa])(;B[lh])"
  })
  void aSavedBranchIsWholeThoughItsFirstMovesHadSiblings(String hex, String tree)
      throws RecordException {
    assertThat(body(read(lib(hex)).record())).isEqualTo(tree);
    assertThat(read(lib(hex)).warnings()).isEmpty();
  }

  @Test
  void aLibNeedsNoHeaderIfItBeginsAtTheCentre() throws Exception {
    byte[] bare = HexFormat.of().parseHex("780069c07940");
    assertThat(body(read(bare).record())).isEqualTo(";B[hh](;W[ig])(;W[ih])");
    assertThat(body(named("old.LIB", new byte[] {0x78, 0x40}).record())).isEqualTo(";B[hh]");
    assertThat(read("x,y|8,8").game()).hasToString("15x15 freestyle h8");
  }

  @Test
  void aDamagedLibGivesALegalTreeOrAMessage() {
    Random random = new Random(1);
    for (int round = 0; round < 3000; round++) {
      byte[] bytes = lib("0008 4100 7801 0001 4100 69c3 0001 42420000 7980 0000 7a60 4fcb 0140");
      bytes[20 + random.nextInt(bytes.length - 20)] = (byte) random.nextInt();
      try {
        GameRecord record = read(Arrays.copyOf(bytes, bytes.length - random.nextInt(40))).record();
        assertThat(new RecordReader().read(Format.sgf(record)).record()).isEqualTo(record);
      } catch (RecordException refused) {
        assertThat(refused).hasMessageMatching(".*(cut off in its header|--charset).*");
      }
    }
  }

  @Test
  void posAndRecGoByNameUnlessTheContentSaysOtherwise() throws Exception {
    assertThat(named("a.POS", new byte[] {3, 0, (byte) 0xF0, 47}).game())
        .hasToString("15x15 freestyle a15 pass c12");
    assertThat(named("a.pos", "h8 i9".getBytes(UTF_8)).game()).hasToString("15x15 freestyle h8 i9");
    assertThatThrownBy(() -> named("a.pos", new byte[] {3, 112}))
        .hasMessageContaining("promises 3 moves and holds 1");
    Reading rec = named("a.rec", "Title\r\nAnn\r\nBo\r\n0,0,5\r\n\r\n19;19;7\r\n0".getBytes(UTF_8));
    assertThat(body(rec.record())).isEqualTo("PB[Ann]PW[Bo];B[aa];W[tt]");
    assertThat(named("a.rec", "(;B[hh])".getBytes(UTF_8)).format()).isEqualTo(Format.SGF);
    assertThatThrownBy(() -> named("a.rec", "a\nb\n1,1,1\n2,x,1\n0".getBytes(UTF_8)))
        .hasMessageContaining("line 4, move 2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"2025\nAnn\nBo", "2025-03-04\nAnn\nBo", "Ann,,\nBo,,\n# Saved today"})
  void aTitleIsNoPartOfARec(String head) throws Exception {
    assertThat(body(named("a.rec", (head + "\n0,0,5\n0").getBytes(UTF_8)).record()))
        .isEqualTo("PB[Ann]PW[Bo];B[aa]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"n/a,9,0", "about 9;9;0", "#DIV/0!,9,0,"})
  void aDamagedFirstMoveOfARecIsNotTakenForAName(String move) {
    assertThatThrownBy(() -> named("a.rec", ("Ann\nBo\n" + move + "\n0,0,5\n0").getBytes(UTF_8)))
        .hasMessageContaining("line 3, move 1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      value = {
        "{[C5][A][B][后手胜][2025.8.1 10:00 Town][Cup];B(H,8);w(c, 12)MARK[1]} => RE[W+R]DT[2025-08-01]EV[Cup]PB[A]PC[Town]PW[B];B[hh];W[cd]",
        "[Black \"a\"]|[White \"b\"]|[Result \"1-0\"]|[GameType \"61,15\"]|1. h8 i9 2. j8 white 3. -- a1 1-0 => RE[B+R]PB[a]PW[b];B[hh];W[ig];B[jh];W[ao]",
        "[Black \"a\"]|[White \"b\"]|[Result \"1-0\"]|[GameType \"61,15\"]|1. h8 i9 2. j8 black 3. a1 1-0 => RE[W+R]PB[b]PW[a];B[hh];W[ig];B[jh];W[ao]",
        "{[C5][][][][2025年8月1日重庆][];B(H,8)} => DT[2025-08-01]PC[重庆];B[hh]",
        "{[C5][][][?][2025-08-01,9:30:00,Town][];B(H,8)} => DT[2025-08-01]GC[Result: ?]PC[Town];B[hh]",
        "See https://www.playok.com/p/?g=gm+h8i9j8#2 => ;B[hh];W[ig];B[jh]",
        "Title|https://www.gomocalc.com/#/h8c12 => ;B[hh];W[cd]",
        "# from gomocalc.com/#/a1|h8 => ;B[hh]",
        "5 . . . . .|4 . x # o .|3 . . x . .|2 . . . . .|1 . . . . . => AB[bb][cc]AW[db]PL[W]",
        "(;C[<game >{[C5\\]]];B[hh]) => C[<game >{[C5\\]\\]];B[hh]"
      })
  void textIsKnownByItsContent(String text, String expected) throws RecordException {
    assertThat(body(read(text).record())).isEqualTo(expected);
  }

  @Test
  void aBoardCopiedFromTheScreenIsRead() throws RecordException {
    String screen =
        " 5 | . . . . . |  1 x A1\n 4>| . x(o|.]. |  o\n 3 | . . a . . |\n 2 | . . . . . |\n 1 | x . . . . |";
    assertThat(body(new RecordReader().read(screen).record())).isEqualTo("AB[ae][bb]PL[W];W[cb]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      value = {
        "{[C5][A][B][][][];B(H,8);W(H,8)} => move 2: h8 is already taken",
        "{[C5][A][B][][][];B(H,8) => cut off",
        "playok.com/p/?g=gm123456 => does not spell out its moves",
        "5 . . . . .|4 . 0 . . . => line 2: \"0\" is not a point",
        "5 . . . . .|4 . . . . => row 4 has 4 points, not 5",
        "5 . . . . .|3 . . . . . => lacks row 4",
        "<database><games><game><move>h8 => the XML is cut off",
        "<database></database> => holds no games"
      })
  void aFaultIsNamed(String text, String cause) {
    assertThat(error(text)).contains(cause);
  }

  @Test
  void renjuNetsXmlGivesEachGameWithItsPlayersAndRule() throws Exception {
    Reading first = read(gzip(RIF.getBytes(UTF_8), 1));
    assertThat(first.games()).isEqualTo(4);
    assertThat(Format.sgf(first.record()))
        .contains(
            "RU[Soosyrv-8]RE[0]",
            "PB[Änn O'Hara & Co]",
            "PW[Bo]",
            "EV[Cup]",
            "DT[2024-05-01]",
            "RO[2]",
            "C[Quick <draw>]",
            "fifth moves: g7");
    assertThat(read(RIF.replace("UTF-8", "ISO-8859-1").getBytes(ISO_8859_1)).record())
        .isEqualTo(first.record());
    assertThat(all(RIF.getBytes(UTF_8)))
        .containsExactly(
            "15x15 renju h8 h9 j10 by Änn O'Hara & Co",
            "f, line 10, move 2: h8 is already taken. Correct the record there.",
            "f, line 11: the game has no moves. Remove it.",
            "15x15 standard a1 b2 by Bo");
  }

  @ParameterizedTest
  @ValueSource(strings = {"year='1989'", "start='' year='1989'", "start='0000-00-00' year='1989'"})
  void aTournamentWithNoStartGivesItsYear(String when) throws RecordException {
    String rif = RIF.replace("start=\"2024-05-01\"", when);
    assertThat(read(rif).record().property("DT")).contains("1989");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<game bresult='0'><move>h8 a1 i8 a2 j8 a3 k8 a4 l8</move></game>",
        "<game bresult='0.5'><move>h8 a1 i8 a2 j8 a3 k8 a4 l8</move></game>",
        "[Result \"0-1\"][GameType \"61,15\"] h8 a1 i8 a2 j8 a3 k8 a4 l8",
        "(;RE[W+R]AB[aa:da];B[ea])"
      })
  void aResultThatTheBoardContradictsIsToldOf(String text) throws RecordException {
    Reading reading = read(text);
    assertThat(reading.game().outcome().orElseThrow().winner()).isEqualTo(Stone.X);
    assertThat(reading.warnings()).singleElement().asString().contains("board shows a win for x");
  }

  @Test
  void anEntityIsNeverRead() throws IOException {
    Path moves = Files.writeString(folder.resolve("moves.txt"), "h8");
    assertThat(
            error(
                "<!DOCTYPE game [<!ENTITY e SYSTEM '"
                    + moves.toUri()
                    + "'>]><game><move>&e;</move></game>"))
        .contains("entity");
  }

  @Test
  void whatUnpacksPastALimitIsRefused() throws IOException {
    byte[] megabyte = " ".repeat(1 << 20).getBytes(UTF_8);
    assertThatThrownBy(() -> read(gzip(megabyte, 5000))).hasMessageContaining("256 MiB");
    assertThatThrownBy(() -> read(gzip(megabyte, 33))).hasMessageContaining("32 MiB");
    assertThatThrownBy(() -> read(Arrays.copyOf(gzip(megabyte, 1), 50)))
        .hasMessageContaining("cut off");
    assertThat(error("<game id='" + "x".repeat(2 << 20) + "'/>")).contains("1 MiB");
    assertThat(error("<game>".repeat(40))).contains("32 levels");
  }

  @Test
  void aCollectionLargerThanOneRecordIsReadInParts() throws Exception {
    String game = "(;GM[4]XY[" + "x".repeat(60_000) + "]\n;B[hh])\n";
    List<String> seen = all((game.repeat(570) + "(;GM[4];B[hh];W[hh])\n" + game).getBytes(UTF_8));
    assertThat(seen)
        .hasSize(572)
        .filteredOn(it -> !it.endsWith("freestyle h8"))
        .singleElement()
        .asString()
        .startsWith("f, line 1141, move 2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"RU[Soosyrv-8]", "RU[Renju]RE[Void]", "RU[Taraguchi-10]RE[?]"})
  void aRuleOrResultThatSaysMoreIsWrittenBack(String header) throws RecordException {
    GameRecord record = read("(;" + header + ";B[hh])").record();
    assertThat(Format.sgf(record.withGame(record.game()).withPlayer(Stone.X, "Ann")))
        .contains("SZ[15]" + header + "\n");
    assertThat(Format.sgf(record.withGame(record.game().rewind(0))))
        .contains(header.replaceFirst("RE.*", ""))
        .doesNotContain("RE[");
    assertThat(Format.sgf(record.withGame(Game.start(15, Rule.STANDARD)))).contains("RU[Standard]");
  }
}
