package gomoku.record;

import static gomoku.Games.played;
import static gomoku.record.Records.error;
import static gomoku.record.Records.read;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import gomoku.rules.Rule;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoveListTest {
  private static final String MOVES = "h8 i9 j10 a1 o15";

  @ParameterizedTest
  @ValueSource(
      strings = {
        MOVES,
        "h8i9j10a1o15",
        "H8,I9, J10;A1\tO15,",
        "h8-i9 - j10 – a1 -> o15",
        "h8，i9、j10\u00a0a1\u3000o15",
        "[\"h8\", \"i9\", \"j10\", \"a1\", \"o15\"]",
        "1. h8 2. i9 3. j10 4. a1 5. o15",
        "1.h8 i9 2.j10 a1 3.o15 1-0",
        "1. h8 1... i9 2. j10 2... a1 3. o15",
        "1) h8|2) i9|3) j10|4) a1|5) o15|",
        "1 h8|2 i9|3 j10|4 a1|5 o15",
        "move,point|1,h8|2,i9|3,j10|4,a1|5,o15",
        "1: h8-i9|2: j10-a1|3: o15",
        "Black h8|White i9|Black j10|White a1|Black o15",
        "\uFEFF\r\n\r\nh8\r\n\r\ni9\rj10\r\na1\r\no15\r\n",
        "h8 i9 # the usual|j10 a1 o15",
        "Moves: " + MOVES,
        "Moves: h8|i9 j10 a1 o15",
        "```text|" + MOVES + "|```",
        "Game 2: 1. h8 i9 2. j10 a1 3. o15"
      })
  void everySpellingReadsAsTheCleanList(String text) throws RecordException {
    Reading reading = read(text);
    assertThat(reading.game()).isEqualTo(played(MOVES));
    assertThat(reading.warnings()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Club night",
        "Game 1",
        "Round 3: Ann - Bo",
        "Player1 vs Player2",
        "A vs B",
        "2026-05-01",
        "1.5.26",
        "15x15",
        "Renju 19x19, 2026",
        "五子棋 第1局",
        "Партия 7",
        "=========",
        "# h8 wins",
        "Black: Ann|White: Bo||Moves:",
        "Compass Cup",
        "1st game",
        "Bo - Al, 1-0",
        "3. Runde",
        "Piskvorky club",
        "Final (2nd leg)"
      })
  void aTitleChangesNothing(String title) throws RecordException {
    for (String moves : List.of(MOVES, MOVES.replace(' ', '|'), MOVES.replace(" ", ""))) {
      Reading reading = read(title + "|" + moves);
      assertThat(reading.game()).isEqualTo(played(MOVES));
      assertThat(reading.warnings()).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"Opening: d4", "Round 3, board A1", "Club final: h8 opening"})
  void theUserIsToldWhenATitleNamesAPoint(String title) throws RecordException {
    Reading reading = read(title + "|" + MOVES);
    assertThat(reading.game()).isEqualTo(played(MOVES));
    assertThat(reading.warnings()).containsExactly("Line 1 was read as a title.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"hh8", "8h", "h", "88", "8", "h8x", "hB", "h1O", "h100", "н8", "h 8", "x8", "h?"})
  void aMistypedMoveIsNeverSkipped(String slip) {
    for (String gap : List.of(" ", ", ", "-", "|")) {
      for (String list : List.of("? c3 d4", "c3 ? d4", "c3 d4 ?", "1. c3 ? 2. d4")) {
        String text = list.replace(" ", gap).replace("?", slip);
        assertThat(error(text)).as(text).matches("f, line \\d, move \\d: .*");
      }
    }
  }

  @Test
  void passesAndPlayOkExportsAreRead() throws RecordException {
    assertThat(read("h8 PASS i9").game()).hasToString("15x15 freestyle h8 pass i9");
    assertThat(
            read("[Event \"?\"]|[GameType \"61,19\"]||1. h8 i9 2. j10 white 3. -- a1 4. s19 0-1")
                .game())
        .isEqualTo(played(19, Rule.STANDARD, "h8 i9 j10 a1 s19"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      value = {
        "h8 i9|jj10 k11 => f, line 2, move 3: \"jj10\" is not a move",
        "h8i9jj10k11 => f, line 1, move 3: \"jj10k11\" is not a move",
        "h8 i9 j1o => f, line 1, move 3: \"j1o\" is not a move",
        "h8 oops i9|j10 => f, line 1, move 2: \"oops\" is not a move",
        "h8 2 j10 => f, line 1, move 2: \"2\" is neither a move nor this move's number",
        "1. h8 i9 2. j10 3. k11 l12 => f, line 1, move 4: \"3.\" is neither",
        "1. h8 2. => f, line 1, move 2: a number has no move after it",
        "h8 i9 H8 => f, line 1, move 3: h8 is already taken",
        "h8 p3 => f, line 1, move 2: p3 is off the 15x15 board. Correct it, or give the size",
        "a1 a2 b1 b2 c1 c2 d1 d2 e1 e2 => f, line 1, move 10: the game goes on after x made five"
      })
  void anErrorGivesThePlaceAndTheCause(String text, String message) {
    assertThat(error(text)).startsWith(message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        " | ",
        "Dear Ann,|see you on Friday.",
        "[Event \"match\"]|[Result \"1-0\"]||1. d4 d5 2. c4 1-0",
        "<?xml version=\"1.0\"?>|<html><body>Results</body></html>",
        "{\"size\":15,\"moves\":[\"h8\",\"i9\"]}",
        "\u00ffRenLib\u00ff\3\0\u00ff"
      })
  void anotherFormatGetsAListOfOurs(String text) {
    assertThat(error(text)).contains("SGF", ".psq", "move lists");
  }

  @Test
  void utf16IsNamedAsTheCause() {
    assertThatExceptionOfType(RecordException.class)
        .isThrownBy(() -> read(MOVES.getBytes(UTF_16)))
        .withMessageContaining("UTF-16");
  }
}
