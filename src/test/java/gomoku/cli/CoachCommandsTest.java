package gomoku.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class CoachCommandsTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  private int run(String... args) {
    return Main.run(args, new PrintWriter(out), new PrintWriter(err));
  }

  @Test
  void reviewGivesTheJsonOfTheContract() {
    assertThat(run("review", "--moves", "h8 i9 i7 g9 h9 h10 h7 j8 f6 g11 k7 f12", "--format=json"))
        .isZero();
    JsonObject review = JsonParser.parseString(out.toString()).getAsJsonObject();
    assertThat(review.get("turningPoint").getAsInt()).isEqualTo(9);
    assertThat(review.getAsJsonArray("moves")).hasSize(12);
    assertThat(review.getAsJsonArray("moves").get(8).toString())
        .startsWith("{\"number\":9,\"point\":\"f6\",\"verdict\":\"blunder\",\"better\":\"")
        .contains("\"reason\":\"o had an open three, H10 to J8. x's F6 ignores it.")
        .containsPattern(",\"refutation\":\\[\"(k7|g11)\"");
    assertThat(err.toString()).isEmpty();
  }

  @Test
  void aGameWithNoMovesHasNoTurningPoint() {
    assertThat(run("review", "--moves", "", "--format", "json")).isZero();
    assertThat(out.toString().strip())
        .isEqualTo(
            "{\"turningPoint\":null,\"moves\":[],\"forcedWin\":[],\"accuracy\":{\"x\":null,\"o\":null}}");
  }

  @Test
  void anIllegalGameIsRefusedWithItsCause() {
    assertThat(run("review", "--moves", "h8 i9 h8")).isEqualTo(1);
    assertThat(err.toString()).contains("already taken");
  }
}
