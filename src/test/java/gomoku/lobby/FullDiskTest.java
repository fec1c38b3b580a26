package gomoku.lobby;

import static gomoku.lobby.TestLobby.ANN;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.club.RatingList;
import gomoku.lobby.TestLobby.Pair;
import gomoku.match.HandTicker;
import gomoku.match.Terms;
import gomoku.rules.Rule;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A rated game ends while neither its file nor the club's database can be written. */
class FullDiskTest {
  @TempDir Path home;
  private final List<String> lost = new ArrayList<>();
  private ServerFolder folder;
  private TestLobby server;
  private long reserve;

  @BeforeEach
  void endAGame() throws Exception {
    folder =
        new ServerFolder(
            home,
            new HandTicker(),
            (word, detail) -> lost.addAll(word.equals("lost") ? List.of(detail) : List.of()));
    server = new TestLobby(folder);
    reserve = Files.size(home.resolve("reserve"));
    Pair pair = server.pair(Terms.CHALLENGE);
    sql("CREATE TRIGGER refuse BEFORE INSERT ON games BEGIN SELECT RAISE(ABORT, ''); END");
    Files.move(home.resolve("games"), home.resolve("away"));
    pair.wonBy(ANN);
  }

  @Test
  void theResultIsGivenAPieceOfTheReserveAndTheLastSavesAllOfIt() throws Exception {
    assertThat(Files.size(home.resolve("reserve"))).isPositive().isLessThan(reserve);
    folder.beginStopping();
    assertThat(home.resolve("reserve")).isEmptyFile();
    server.lobby.suspend();
    Files.move(home.resolve("away"), home.resolve("games"));
    assertThat(folder.close()).isZero();
    assertThat(lost).isEmpty();
    assertWonAfterARestart();
    assertThat(home.resolve("reserve")).hasSize(reserve);
  }

  @Test
  void whatIsLostAllTheSameCanBePutBackFromTheLog() throws Exception {
    folder.beginStopping();
    server.lobby.suspend();
    assertThat(folder.close()).isOne();
    assertThat(lost).allMatch(line -> line.length() <= 300);
    Files.move(home.resolve("away"), home.resolve("games"));
    Files.writeString(
        home.resolve("games").resolve(lost.get(0).split(" ", 2)[0]),
        lost.stream().map(line -> line.split(" ", 2)[1]).collect(Collectors.joining("\n")));
    assertWonAfterARestart();
  }

  private void assertWonAfterARestart() throws Exception {
    sql("DROP TRIGGER refuse");
    assertThat(new TestLobby(home).club.ratings().of(ANN, RatingList.live(Rule.FREESTYLE)).wins())
        .isOne();
  }

  private void sql(String statement) throws Exception {
    try (Connection connection =
            DriverManager.getConnection("jdbc:sqlite:" + home.resolve("club.sqlite"));
        Statement change = connection.createStatement()) {
      change.execute(statement);
    }
  }
}
