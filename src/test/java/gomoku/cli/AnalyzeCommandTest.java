package gomoku.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import gomoku.Games;
import gomoku.rules.Point;
import gomoku.rules.StoneSymmetries;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class AnalyzeCommandTest {
  private static final String OPEN_THREE = "f8,a1,g8,o1,i8,a15";

  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  private int analyze(String arguments) {
    return Main.run(
        ("analyze " + arguments).split(" "), new PrintWriter(out), new PrintWriter(err));
  }

  @Test
  void jsonHasTheFieldsOfTheContract() {
    assertThat(analyze("--moves " + OPEN_THREE + " --format json")).isZero();
    JsonObject json = JsonParser.parseString(out.toString()).getAsJsonObject();
    assertThat(json.keySet())
        .contains("best", "score", "winIn", "depth", "nodes", "millis", "line");
    assertThat(json.get("best").getAsString()).isEqualTo("h8");
    assertThat(json.get("winIn").getAsInt()).isEqualTo(3);
    assertThat(json.getAsJsonArray("line")).hasSize(3);
  }

  @Test
  void peopleSeeEachDepthAndThenTheTopMoves() {
    assertThat(analyze("--moves h8,h12 --ai-depth 3 --ai-time 60000 --top 2")).isZero();
    assertThat(out.toString())
        .containsPattern(
            "depth +score +nodes +ms +line\\R +1 .*\\R +2 .*\\R +3 .*\\R\\RBest for x: ")
        .containsOnlyOnce("Then: ");
  }

  @Test
  void aFinishedGameIsRefusedWithACure() {
    assertThat(analyze("--moves a1,a2,b1,b2,c1,c2,d1,d2,e1")).isEqualTo(1);
    assertThat(err.toString()).contains("The game is over", "gomoku review");
  }

  @Test
  void theFifthsMayBeOfferedTogether() {
    assertThat(analyze("--rule renju --moves h8,h9,h7,h6 --fifths 8 --ai-depth 2 --format json"))
        .isZero();

    JsonObject json = JsonParser.parseString(out.toString()).getAsJsonObject();
    List<Point> fifths =
        json.getAsJsonArray("top").asList().stream()
            .map(line -> Point.of(line.getAsJsonObject().get("move").getAsString()))
            .toList();
    assertThat(new StoneSymmetries(Games.played("h8 h9 h7 h6").board()).distinct(fifths))
        .hasSize(8);
    int kept = json.getAsJsonArray("top").get(7).getAsJsonObject().get("score").getAsInt();
    assertThat(json.get("take").getAsString()).isEqualTo(kept >= 0 ? "x" : "o");
    assertThat(analyze("--moves h8 --fifths 2")).isEqualTo(1);
  }
}
