package gomoku.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Fuzz;
import gomoku.engine.Skill;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ManagerSessionTest {
  private static final String MOVE = "[0-9]+,[0-9]+";
  private static final String FIVE_OR_SIX =
      "BOARD;0,0,1;1,0,1;2,0,1;4,0,1;5,0,1;9,9,2;9,10,2;9,11,2;9,12,2;0,14,2;DONE";

  /** Lines are given with semicolons between them. */
  private static List<String> talk(String script) throws InterruptedException {
    return talk(new Skill.Level(8), "INFO max_node 2000\r\n" + script.replace(";", "\r\n"));
  }

  private static List<String> talk(Skill skill, String input) throws InterruptedException {
    List<String> replies = new ArrayList<>();
    new ManagerSession(new StringReader(input), replies::add, "1.2", skill, 1, 1).run();
    return replies;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "ABOUT                                   | name=\"Gomoku\", version=\"1.2\"",
        "START 20;BEGIN;RESTART;TURN 0,0         | OK;M;OK;M",
        "start 5;;  turn 2 , 2  ;END;BEGIN       | OK;M",
        "START 15;BOARD;DONE                     | OK;M",
        "START 4;START 21;START x                | ERROR .*5 to 20.*;ERROR .*;ERROR .*",
        "RECTSTART 9,10;RECTSTART 9,9            | ERROR .*square.*;OK",
        "BEGIN;BOARD;1,1,1;DONE;RESTART          | ERROR send START first;ERROR .*;ERROR .*",
        "START 9;TURN 9,0;TURN x;TURN 0,0        | OK;ERROR .*off the board.*;ERROR .*;M",
        "START 9;TURN 0,0;TURN 0,0               | OK;M;ERROR 0,0 is taken",
        "START 9;TURN 0,0;TAKEBACK 0,0;TURN 0,0  | OK;M;OK;M",
        "START 9;TAKEBACK 3,3                    | OK;ERROR there is no stone at 3,3",
        "START 9;BOARD;1,1,1;1,1,2;DONE;BEGIN    | OK;ERROR 1,1 is taken;M",
        "START 9;BOARD;1,1,3;DONE                | OK;ERROR .*x,y,1.*",
        "START 9;BOARD;1,1,1                     | OK",
        "START 9;INFO folder a b;INFO;INFO max_node x;DANCE | OK;UNKNOWN .*",
        "START 9;INFO rule 2;TURN 0,0;INFO rule 5;TURN 0,0  | OK;ERROR .*rule.*;M",
        "START 9;INFO rule 2;BEGIN;INFO rule x;BEGIN        | OK;ERROR .*rule.*;ERROR .*rule.*",
        "INFO timeout_turn 0;INFO time_left -5;START 9;TURN 0,0 | OK;M",
        "START 9;INFO max_memory 50000000;TURN 0,0;INFO max_memory 0;TURN 0,0 | OK;ERROR max_memory .* 112 .iB;M",
        "START 9;INFO max_memory 1;SWAP2BOARD;DONE | OK;ERROR max_memory .*",
        "START 9 10;START 9 9 | ERROR .*square.*;OK",
        "START 9;YXNBEST 0;YXSWAP2STEP2 | OK;ERROR .*number of moves.*;ERROR .*3 moves.*",
        "START 15;SWAP2BOARD;DONE                | OK;M M M",
        "START 15;SWAP2BOARD;7,7;0,0;7,8;DONE    | OK;SWAP",
        "START 15;SWAP2BOARD;0,0;7,7;14,14;DONE  | OK;M",
        "START 15;SWAP2BOARD;0,0;7,7;14,14;7,8;0,14;DONE;TURN 14,0 | OK;M;M",
        "START 15;SWAP2BOARD;7,7;DONE            | OK;ERROR .*0, 3 or 5.*",
      })
  void itAnswers(String script, String replies) throws InterruptedException {
    assertThat(String.join(";", talk(script))).matches(replies.replace("M", MOVE));
  }

  @Test
  void theRuleDecidesWhetherSixWins() throws InterruptedException {
    assertThat(talk("START 15;" + FIVE_OR_SIX)).containsExactly("OK", "3,0");
    assertThat(talk("START 15;INFO rule 1;" + FIVE_OR_SIX).get(1)).isIn("9,8", "9,13");
  }

  @Test
  void theCountOfStonesSaysWhoIsX() throws InterruptedException {
    String asO = FIVE_OR_SIX.replace("DONE", "14,0,2;DONE");
    assertThat(talk("START 15;INFO rule 4;" + asO)).containsExactly("OK", "3,0");
    assertThat(talk("START 15;INFO rule 4;" + FIVE_OR_SIX).get(1)).isIn("9,8", "9,13");
  }

  @Test
  void aFinishedGameGetsAnError() throws InterruptedException {
    assertThat(talk("START 15;" + FIVE_OR_SIX + ";TURN 9,8").get(2))
        .startsWith("ERROR the game is over");
  }

  @Test
  void anEndlessLineIsRefusedOnce() throws InterruptedException {
    assertThat(talk("x".repeat(300_000) + ";START 9"))
        .containsExactly("ERROR a line may hold 64 KiB at most", "OK");
  }

  @Test
  void endStopsASearchWithNoOtherLimit() throws InterruptedException {
    String script =
        "INFO timeout_turn 9999999\nSTART 15\nBOARD\n7,7,1\n7,3,2\n1,1,1\n13,1,2\nDONE\nEND\n";
    assertThat(talk(new Skill.Level(8), script).get(1)).matches(MOVE);
  }

  @Test
  void settingsForAScriptsNextMoveDoNotCutThisOneShort() throws InterruptedException {
    String script =
        "INFO max_depth 6\nYXBOARD\nDONE\nSTART 15\nTURN 7,7\nINFO timeout_turn 0\nTURN 0,0\n";
    assertThat(talk(new Skill.Level(8), script)).anyMatch(line -> line.contains("depth 6,"));
  }

  @Test
  void anyInputGetsOnlyRepliesOfTheProtocol() {
    List<String> samples =
        Stream.of(
                "ABOUT;START 9;INFO rule 4;INFO timeout_match 900;INFO time_left 800;BEGIN;TURN 0,0",
                "START 15;INFO rule 1;" + FIVE_OR_SIX + ";TAKEBACK 3,0;TURN 9,8;RESTART;TURN 1,1",
                "RECTSTART 5,5;SWAP2BOARD;2,2;0,0;2,3;DONE;TURN 4,4;INFO max_memory 0;TURN 4,0",
                "START 6;SWAP2BOARD;DONE;SWAP2BOARD;0,0;1,1;2,2;3,3;4,4;DONE;INFO max_depth 2;BEGIN",
                "yxshowinfo;start 7 7;info rule 2;yxboard;3,3,1;2,2,2;done;yxshowforbid;yxnbest 3",
                "start 8 8;yxswap2step1;yxboard;1,1,2;2,2,1;3,3,2;done;yxswap2step2;turn 0,0;yxstop")
            .map(script -> script.replace(';', '\n') + "\n")
            .toList();
    String reply = "OK|SWAP|M( M)*|FORBID [0-9]*\\.|name=.*".replace("M", MOVE);
    Fuzz.text(
        150,
        samples,
        input ->
            assertThat(talk(new Skill.Level(8), "INFO timeout_turn 10\n" + input))
                .allMatch(line -> line.matches(reply + "|(ERROR|UNKNOWN|MESSAGE) [ -~]{1,300}")));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 5})
  void oneSeedGivesOneGame(int level) throws InterruptedException {
    String script = "START 15\nBEGIN\nTURN 0,0\nTURN 0,14\nTURN 14,0\n";
    assertThat(talk(new Skill.Level(level), script))
        .hasSize(5)
        .isEqualTo(talk(new Skill.Level(level), script));
  }
}
