package gomoku.report;

import static gomoku.lobby.TestLobby.BOB;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.club.RatingList;
import gomoku.lobby.Arbiter;
import gomoku.lobby.TestLobby;
import gomoku.match.Member;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClubPagesTest {

  @ParameterizedTest
  @ValueSource(strings = {"swiss", "round-robin"})
  void namesAndTitlesStayText(String format, @TempDir Path home) throws Exception {
    TestLobby server = new TestLobby(home);
    Member odd = Member.withKey("ee", "<img src=x>", "EEEEEEEE");
    server.start(server.gather(format + " name <script>'&amp;\"</title>", odd, BOB));
    server.boardOf(odd).wonBy(odd);
    server
        .lobby
        .enter(odd)
        .events()
        .arbiter()
        .setResult(server.lobby.enter(odd), 1, 1, odd, Arbiter.Outcome.DRAW);
    ClubPages pages = new ClubPages(server.club);
    String event = pages.event(server.event(1));

    assertThat(event)
        .contains(
            "<h1>&lt;script&gt;&#39;&amp;amp;&quot;&lt;/title&gt;</h1>",
            "<td>&frac12;",
            "&lt;img src=x&gt; set round 1");
    assertThat(
            List.of(event, pages.events(List.of(server.event(1))), pages.ratings(RatingList.ALL)))
        .allMatch(page -> page.contains("&lt;"))
        .noneMatch(page -> page.contains("<script") || page.contains("<img"));
  }
}
