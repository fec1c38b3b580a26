package gomoku.ui.screen;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.terminal.Keys;
import gomoku.terminal.Pty;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The packaged game on a real pseudo-terminal. */
class TerminalIT {
  @TempDir Path home;

  private Pty run(String term, String command) throws IOException {
    return new Pty(80, 24, Map.of("GOMOKU_HOME", home.toString(), "TERM", term), command);
  }

  @Test
  void aWholeGameOnNineteenByNineteen() throws IOException {
    try (Pty pty = run("xterm-256color", "exec " + Pty.gomoku("--size 19 --ai-depth 4"))) {
      pty.await("Your move.").type(Keys.UP + "\033OA" + "d" + Keys.ENTER).await("1 x K12");
      int move = 2;
      for (String point : "a1 s1 a19 s19 a5 s5 a9 s9 a13 s13 e1 i1 m1 e19 i19".split(" ")) {
        String reply = move + " o ";
        pty.await(reply, () -> shows(pty, reply) && shows(pty, "Your move") || shows(pty, "wins:"));
        if (!shows(pty, "wins:")) {
          pty.clickPoint(point);
          move += 2;
        }
      }
      pty.await("Computer wins").click("Menu").click("q quit");
      assertThat(pty.exit()).isZero();
      assertThat(pty.terminal().isRestored()).isTrue();
    }
  }

  @ParameterizedTest
  @CsvSource({"quit, 0", "Ctrl-C, 0", "INT, 0", "TERM, 143", "HUP, 129"})
  void everyWayOutLeavesTheTerminalAsItWasFound(String way, int status) throws IOException {
    String game = Pty.gomoku("--two-players");
    String script = "was=$(stty -g); %s; s=$?; [ \"$was\" = \"$(stty -g)\" ] && echo same; exit $s";
    try (Pty pty = run("screen", script.formatted(game))) {
      pty.await("Player 1 (x) to move.").type(" ").await("1 x H8");
      assertThat(pty.stty("-a")).contains("-echo ", "-icanon");
      switch (way) {
        case "quit" -> pty.type("qy");
        case "Ctrl-C" -> pty.type(Keys.CTRL_C);
        default -> pty.signal("java", way);
      }
      assertThat(pty.exit()).isEqualTo(status);
      assertThat(pty.terminal().text().strip()).isEqualTo("same");
      assertThat(pty.terminal().isRestored()).isTrue();
    }
  }

  @Test
  void ctrlZGivesTheTerminalBackUntilTheGameIsResumed() throws IOException {
    String pause = "; echo paused; read line; fg";
    try (Pty pty = run("xterm", "set -m; " + Pty.gomoku("--two-players") + pause + pause)) {
      pty.await("Player 1 (x) to move.").type(" " + Keys.CTRL_Z).await("paused");
      assertThat(pty.terminal().isRestored()).isTrue();
      assertThat(pty.stty("-a")).contains(" echo ", " icanon");
      pty.type("\n").await("1 x H8").type("d ").await("2 o I8");
      assertThat(pty.terminal().has(1000)).isTrue();
      pty.signal("java", "TSTP").await("paused");
      assertThat(pty.terminal().isRestored()).isTrue();
      pty.type("\n").await("2 o I8").type("qy");
      assertThat(pty.exit()).isZero();
    }
  }

  @Test
  void theMenuOnAVt100FollowsAResizeAndIgnoresCtrlZWithNoShell() throws IOException {
    try (Pty pty = run("vt100", "exec " + Pty.gomoku("--no-mouse"))) {
      pty.await("I am new").type(Keys.CTRL_Z + "1pt").await("Player 1 (x) to move.");
      pty.resize(40, 12).await("Enlarge the window");
      pty.resize(480, 154).await("A   B   C").type(" ").await("1 x H8");
      assertThat(pty.terminal().output()).doesNotContain("?1000h", "31m", "38;5");
    }
  }

  @ParameterizedTest
  @CsvSource({"80, 24, screen, true", "60, 20, vt100, false", "200, 60, xterm-256color, true"})
  void everyScreenCanBeReachedAndLeft(int columns, int rows, String term, boolean mouse)
      throws IOException {
    Map<String, String> environment = Map.of("GOMOKU_HOME", home.toString(), "TERM", term);
    try (Pty pty = new Pty(columns, rows, environment, "exec " + Pty.gomoku(""))) {
      pty.await("I am new");
      for (Walk.Step step : Walk.STEPS) {
        if (!mouse) {
          pty.type(step.keys());
        } else if (step.isOnBoard()) {
          pty.clickPoint(step.label());
        } else {
          pty.click(step.label());
        }
        pty.await(
            step.shows(),
            () -> pty.terminal().text().replaceAll("\\s+", " ").contains(step.shows()));
      }
      assertThat(pty.exit()).isZero();
      assertThat(pty.terminal().isRestored()).isTrue();
    }
  }

  private static boolean shows(Pty pty, String text) {
    return pty.terminal().text().contains(text);
  }
}
