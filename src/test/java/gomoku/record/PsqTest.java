package gomoku.record;

import static gomoku.Games.played;
import static gomoku.record.Records.error;
import static gomoku.record.Records.read;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.rules.Rule;
import gomoku.rules.Stone;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PsqTest {
  private static final String HEADER = "Piskvorky 15x15, 11:11, 0|";

  @ParameterizedTest
  @ValueSource(
      strings = {
        HEADER + "8,8,0|3,4,120|1,15,7|-1|",
        HEADER + "8,8|3,4|1,15|one.zip|two.exe|0|",
        HEADER + "8,8,0|3,4,0|1,15,0|Li, Wei|5-star|-1|2,Freestyle15_2",
        "\uFEFFPISKVORKY 15X15, 0:0, 0\r\n\r\n 8, 8, 0 \r\n3;4;0\r\n1\t15\t0\r\n-1\r\n",
        "Final, board a1|" + HEADER + "8,8,0|3,4,0|1,15,0|-1",
        "8,8|3,4|1,15",
        "```|x,y|8,8|,|3,4|1,15|```",
        "Game of 1 May||8,8\r3,4\r1,15\r"
      })
  void everySpellingReadsAsTheCleanFile(String text) throws RecordException {
    Reading reading = read(text);
    assertThat(reading.game()).isEqualTo(played("h8 c12 a1"));
    assertThat(reading.format()).isEqualTo(Format.PSQ);
    assertThat(reading.warnings()).isEmpty();
  }

  @Test
  void itIsWrittenAsTheJudgeWritesIt() throws RecordException {
    GameRecord record = GameRecord.of(played(20, Rule.RENJU, "c12 t1")).withPlayer(Stone.O, "8,8");
    assertThat(Format.PSQ.write(record))
        .isEqualTo("Piskvorky 20x20, 0:0, 0\n3,9,0\n20,20,0\n?\n\"8,8\"\n-1\n0,Renju\n");
  }

  @ParameterizedTest
  @CsvSource({"Renju, RENJU", "Standard1, STANDARD", "Fastgame, FREESTYLE"})
  void theLeagueGivesTheRule(String league, Rule rule) throws RecordException {
    assertThat(read(HEADER + "8,8,0|a|b|-1|1," + league).game().rule()).isEqualTo(rule);
  }

  @Test
  void aSpreadsheetsEmptyCellsAreNoPartOfAName() throws RecordException {
    assertThat(read(HEADER + "8;8;0|Li, Wei;;|Bo;;|-1;;").record().player(Stone.X))
        .contains("Li, Wei");
  }

  @Test
  void theHeaderSaysWhichPlayerBegan() throws RecordException {
    assertThat(read(HEADER + "8,8,0|Ån|王|-1").record().player(Stone.X)).contains("Ån");
    assertThat(read("Piskvorky 15x15, 7:7, 1|8,8,0|Ån|王|0").record().player(Stone.X)).contains("王");
  }

  @Test
  void aLastMoveOnAStoneBecomesACommentWithAWarning() throws RecordException {
    Reading reading = read(HEADER + "8,8,0|9,9,0|8,8,0|-1");
    assertThat(reading.game()).isEqualTo(played("h8 i7"));
    assertThat(reading.warnings())
        .containsExactly("The last move, h8, lands on a stone and was kept as a comment.");
    assertThat(Format.sgf(reading.record()))
        .contains(";W[ii]C[The last move, h8, lands on a stone.]");
  }

  @Test
  void aFileThatStopsBetweenLinesGetsAWarning() throws RecordException {
    assertThat(read(HEADER + "8,8,0|").warnings()).singleElement().asString().contains("cut off");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      value = {
        HEADER + "8,8,0|8,8,0|9,9,0|-1 => f, line 3, move 2: h8 is already taken",
        HEADER + "8,8,0|16,1,0|-1 => f, line 3, move 2: p15 is off the 15x15 board",
        HEADER + "8,8,0|0,0,0|-1 => f, line 3, move 2: the point is off the 15x15 board",
        HEADER + "8,8,0|9,x,0|9,9,0|-1 => f, line 3, move 2: \"9,x,0\" is not a move",
        HEADER + "8,8,0|oops|9,9,0|-1 => f, line 3, move 2: \"oops\" is not a move",
        HEADER + "8,8,0|l,9,0|a|b|-1 => f, line 3, move 2: \"l,9,0\" is not a move",
        HEADER + "8,8,0|9.9.0|-1 => f, line 3, move 2: \"9.9.0\" is not a move",
        HEADER + "8,8,0|9, => f, line 3, move 2: \"9,\" is cut off",
        HEADER + "8,8,0|9,1 => f, line 3, move 2: \"9,1\" is cut off",
        HEADER + "8,8,0|9 => f, line 3, move 2: \"9\" is cut off",
        "n/a,8|9,9 => f, line 1, move 1: \"n/a,8\" is not a move",
        "8,8|n/a,9| => f, line 2, move 2: \"n/a,9\" is not a move",
        "Piskvorky 15 => f, line 1: the .psq header is cut off",
        "Piskvorky 20x15, 0:0, 0|-1 => f, line 1: the board is 20x15",
        "8,8|18,3 => f, line 2, move 2: r13 is off the 15x15 board. Correct it, or give the size"
      })
  void anErrorGivesThePlaceAndTheCause(String text, String message) {
    assertThat(error(text)).startsWith(message);
  }

  @ParameterizedTest
  @CsvSource({
    "PB[Ann]PW[Bo], 0:0",
    "XGO[human level 3]XGR[human]PB[level 3], 0:0",
    "XGO[human]XGR[level 3 millis 9 seed 1]PW[Gomoku level 3], 0:11",
    "XGO[depth 4 millis 9 seed 1]XGR[human]PB[Gomoku depth 4], 11:0",
    "XGO[human]XGR[level 3 millis 9 seed 1]XGS[swap2 take_x]PB[Gomoku level 3], 11:0"
  })
  void onlyTheComputersSeatIsAnEngines(String root, String seats) throws RecordException {
    assertThat(Format.PSQ.write(Records.read("(;" + root + ";B[hh])").record()))
        .startsWith("Piskvorky 15x15, " + seats + ", 0\n");
  }
}
