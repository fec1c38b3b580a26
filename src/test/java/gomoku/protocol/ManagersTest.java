package gomoku.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.engine.Skill;
import java.io.IOException;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** What each real manager sends, in its order, waiting only where it waits. */
@Timeout(60)
class ManagersTest {
  private static final String MOVE = "[0-9]+,[0-9]+";

  /** Only a command can end a search with this much time. */
  private static final String AN_HOUR = "INFO timeout_turn 3600000";

  /** Nothing is forced here. */
  private static final String QUIET = "7,7,1;7,3,2;1,1,1;13,1,2";

  /** x, to move, would make two threes at 7,9. */
  private static final String FOUL = "7,7,1;0,0,2;7,8,1;0,14,2;5,9,1;14,0,2;6,9,1;14,14,2";

  private final BlockingQueue<String> replies = new LinkedBlockingQueue<>();
  private final List<String> messages = new ArrayList<>();
  private final PipedWriter input = new PipedWriter();
  private FutureTask<Object> engine;
  private String lineEnd = "\n";

  @BeforeEach
  void launch() throws IOException {
    ManagerSession session =
        new ManagerSession(
            new PipedReader(input, 1 << 16), replies::add, "1.2", new Skill.Level(8), 1, 1);
    engine =
        new FutureTask<>(
            () -> {
              session.run();
              return "ended";
            });
    Executors.defaultThreadFactory().newThread(engine).start();
  }

  @AfterEach
  void end() throws Exception {
    send("END");
    engine.get();
    input.close();
    assertThat(replies).noneMatch(line -> line.matches("(ERROR|UNKNOWN).*"));
  }

  /** Lines are given with semicolons between them. */
  private void send(String lines) throws IOException {
    input.append(lines.replace(";", lineEnd)).append(lineEnd).flush();
  }

  private String ask(String lines) throws Exception {
    send(lines);
    return replies.take();
  }

  /** Like Yixin-Board, which shows messages and takes any other line for the reply. */
  private String replyAfterMessages() throws InterruptedException {
    messages.clear();
    String line = replies.take();
    for (; line.startsWith("MESSAGE "); line = replies.take()) {
      messages.add(line.substring("MESSAGE ".length()));
    }
    return line;
  }

  @Test
  void cGomokuCliPlaysTwoGamesInOneProcess() throws Exception {
    assertThat(ask("ABOUT")).startsWith("name=\"Gomoku\"");
    String limits =
        "INFO rule 0;INFO timeout_match 3000;INFO max_memory 367001600;INFO thread_num 1";
    assertThat(ask("START 15")).isEqualTo("OK");
    assertThat(ask(limits + ";INFO time_left 3000;BEGIN")).matches(MOVE);
    assertThat(ask("INFO time_left 12;TURN 0,0")).matches(MOVE);
    assertThat(ask("START 15")).isEqualTo("OK");
    assertThat(ask(limits + ";INFO time_left 3000;BOARD;7,7,2;DONE")).matches(MOVE);
    assertThat(ask("YXSTOP;START 15")).isEqualTo("OK");
  }

  @Test
  void cGomokuCliStopsASearchThatOverruns() throws Exception {
    assertThat(ask("START 15")).isEqualTo("OK");
    assertThat(ask(AN_HOUR + ";BOARD;" + QUIET + ";DONE;INFO x 1;YXSTOP")).matches(MOVE);
  }

  @Test
  void piskvorkMovesNowTakesBackAndRestarts() throws Exception {
    lineEnd = "\r\n";
    assertThat(ask("START 20")).isEqualTo("OK");
    send("INFO max_memory 1048576000;INFO timeout_match 0;" + AN_HOUR + ";INFO game_type 0");
    send(
        "INFO rule 0;INFO time_left 2147483647;INFO folder C:\\My brains;BOARD;" + QUIET + ";DONE");
    Thread.sleep(300);
    assertThat(replies).isEmpty();
    String move = ask("INFO evaluate 3,4;INFO timeout_turn 0");
    assertThat(move).matches(MOVE);
    assertThat(ask("TAKEBACK " + move)).isEqualTo("OK");
    assertThat(ask("TAKEBACK 13,1")).isEqualTo("OK");
    assertThat(ask("INFO timeout_turn 50;INFO time_left 2147483647;TURN 19,19")).matches(MOVE);
    assertThat(ask("RESTART")).isEqualTo("OK");
    assertThat(ask("TURN 10,10")).matches(MOVE);
  }

  @Test
  void aShorterTurnAndAnEndAreHeardBehindOtherLines() throws Exception {
    assertThat(ask("START 15")).isEqualTo("OK");
    assertThat(ask(AN_HOUR + ";BOARD;" + QUIET + ";DONE;INFO timeout_turn 100")).matches(MOVE);
    send(AN_HOUR + ";BOARD;" + QUIET + ";DONE;INFO game_type 1;ABOUT");
  }

  @Test
  void theJudgeSendsEverythingAtOnceAndOpensWithSwap2() throws Exception {
    lineEnd = "\r\n";
    send("START 15;INFO timeout_turn 300;INFO timeout_match 180000;INFO max_memory 367001600");
    send("INFO game_type 1;INFO rule 1;INFO folder ./;INFO time_left 180000;SWAP2BOARD;DONE");
    assertThat(replies.take()).isEqualTo("OK");
    assertThat(replies.take()).matches("M M M".replace("M", MOVE));
    assertThat(ask("INFO time_left 179000;BOARD;DONE")).matches(MOVE);
    assertThat(ask("INFO time_left 178000;TURN 0,0")).matches(MOVE);
  }

  private void startAsYixinBoard(int maxNode) throws Exception {
    send("info show_detail 1;yxshowinfo;START 15 15;INFO max_node " + maxNode);
    send("INFO timeout_match 100000000;INFO time_left 100000000;INFO timeout_turn 2000000");
    send("INFO max_depth 225;INFO time_increment 0;INFO caution_factor 1;INFO thread_num 1");
    send("INFO hash_size 16384;INFO pondering 0;INFO vcthread 0;INFO rule 2");
    send("yxquerydatabaseall;7,7;done");
    assertThat(replyAfterMessages()).isEqualTo("OK");
    assertThat(messages).contains("INFO MAX_THREAD_NUM 64");
  }

  @Test
  void yixinBoardPlaysRenjuAndShowsForbiddenPoints() throws Exception {
    startAsYixinBoard(5000);
    assertThat(ask("start 15 15;yxboard;" + FOUL + ";done;yxshowforbid")).isEqualTo("OK");
    assertThat(replies.take()).isEqualTo("FORBID 0709.");

    // The person, as x, makes a four. We are o, and so must block it.
    send("yxboard;0,0,1;9,9,2;0,1,1;9,12,2;0,2,1;12,9,2;done;turn 0,3");
    assertThat(replyAfterMessages()).isEqualTo("0,4");
    assertThat(messages).contains("REALTIME BEST 0,4").anyMatch(it -> it.matches("depth.*: E15.*"));

    // After our move as o, the points are those forbidden to the person.
    String theirs = "7,7,2;0,0,1;7,8,2;0,14,1;5,9,2;14,0,1;6,9,2;14,14,1";
    String four = "1,3,2;0,3,1;2,3,2;12,12,1;3,3,2;10,0,1;4,3,2";
    send("INFO time_left 90000;yxhashclear;start 15 15;board;" + theirs + ";" + four + ";done");
    assertThat(replies.take()).isEqualTo("OK");
    assertThat(replyAfterMessages()).isEqualTo("5,3");
    assertThat(ask("yxblockreset;yxshowforbid")).isEqualTo("FORBID 0709.");
    assertThat(ask("INFO rule 0;yxshowforbid")).isEqualTo("FORBID .");
  }

  @Test
  void yixinBoardAnalysesLiveUntilItIsStopped() throws Exception {
    startAsYixinBoard(-1);
    assertThat(ask("start 15 15;yxboard;" + QUIET + ";done;yxnbest 3")).isEqualTo("OK");
    List<String> third = new ArrayList<>();
    for (String line = replies.take(); !line.contains("depth 4,"); line = replies.take()) {
      if (line.contains("depth 3,")) {
        third.add(line);
      }
    }
    assertThat(third)
        .hasSize(3)
        .allMatch(
            it -> it.matches("MESSAGE depth 3, eval [-+]\\d+, nodes \\d+, \\d+ ms:( [A-O]\\d+)+"));
    send("yxstop");
    assertThat(replyAfterMessages()).matches(MOVE);
  }

  @Test
  void yixinBoardSendsItsClockBeforeStart() throws Exception {
    startAsYixinBoard(-1);
    assertThat(ask("INFO time_left 50;start 15 15;board;" + QUIET + ";done")).isEqualTo("OK");
    assertThat(replyAfterMessages()).matches(MOVE);
  }

  @Test
  void yixinBoardOpensWithSwap2() throws Exception {
    startAsYixinBoard(5000);
    assertThat(ask("yxswap2step1")).matches("MESSAGE SWAP2 MOVE1 \\d+ \\d+");
    assertThat(replies.take()).startsWith("MESSAGE SWAP2 MOVE2 ");
    assertThat(replies.take()).startsWith("MESSAGE SWAP2 MOVE3 ");
    assertThat(ask("yxboard;7,7,2;0,0,1;7,8,2;done;yxswap2step2"))
        .isEqualTo("MESSAGE SWAP2 SWAP1 YES");
    assertThat(ask("yxboard;0,0,2;7,7,1;14,14,2;7,8,1;0,14,2;done;yxswap2step3"))
        .isEqualTo("MESSAGE SWAP2 SWAP2 NO");
  }
}
