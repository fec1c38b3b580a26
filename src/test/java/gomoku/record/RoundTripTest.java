package gomoku.record;

import static gomoku.Games.played;
import static gomoku.Games.setUp;
import static java.nio.charset.StandardCharsets.UTF_8;
import static net.jqwik.api.EdgeCasesMode.NONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import gomoku.Games;
import gomoku.rules.Game;
import gomoku.rules.Outcome.Ending;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class RoundTripTest {
  private static final String[] PIECES = {
    "]",
    "[",
    "\\",
    "(;B[aa])",
    "CA[gb2312]",
    "\u001b[2J",
    "\n",
    "\r",
    "\0",
    "\"",
    "?",
    " ",
    "-1",
    "8,8,0",
    ",",
    ";",
    ")",
    "(",
    "2,Renju",
    "Piskvorky 9x9",
    "王",
    "Ян",
    "Ann",
    "\uD83D\uDE00",
    "h8",
    "\u00a0",
    "\uFEFF",
    "7",
    ":",
    "#",
    "AB[aa:cc]",
    "PL[W]",
    "SZ[5]",
    "pass",
    "."
  };

  @Provide
  Arbitrary<Game> plainGames() {
    return Combinators.combine(
            Arbitraries.longs(),
            Arbitraries.integers().between(5, 20),
            Arbitraries.of(Rule.class),
            Arbitraries.integers().between(1, 60))
        .as((seed, size, rule, moves) -> Games.random(new Random(seed), size, rule, moves))
        .filter(game -> game.moves().stream().allMatch(move -> move.point() != null));
  }

  /** Games with setup stones, either side to open, passes, fouls and endings off the board. */
  @Provide
  Arbitrary<Game> anyGames() {
    return Combinators.combine(plainGames(), Arbitraries.longs())
        .as((plain, seed) -> playOn(plain, new Random(seed)));
  }

  private static Game playOn(Game plain, Random random) {
    Stone side = Stone.values()[random.nextInt(2)];
    Game game = random.nextBoolean() ? plain : Game.setUp(plain.board(), plain.rule(), side);
    for (int moves = random.nextInt(30); moves > 0 && !game.isOver(); moves--) {
      List<Point> points =
          game.forbidden().isEmpty() ? game.board().emptyPoints() : game.forbidden();
      Point point = points.get(random.nextInt(points.size()));
      game = (random.nextInt(8) == 0 ? game.pass() : game.playOrForfeit(point)).orElseThrow();
    }
    Ending ending = Ending.values()[Ending.RESIGNATION.ordinal() + random.nextInt(4)];
    return game.isOver() || random.nextBoolean()
        ? game
        : game.end(ending == Ending.AGREEMENT ? null : side, ending).orElseThrow();
  }

  @Provide
  Arbitrary<String> names() {
    return Arbitraries.of(PIECES).list().ofMaxSize(4).map(pieces -> String.join("", pieces));
  }

  @Property(tries = 400, seed = "1", edgeCases = NONE)
  void sgfHoldsEverything(
      @ForAll("anyGames") Game game, @ForAll("names") String name, @ForAll String text)
      throws RecordException {
    GameRecord record = GameRecord.of(game).withPlayer(Stone.X, name).withProperty("XY", text);
    Reading reading = Records.read(Format.sgf(record).getBytes(UTF_8));
    assertThat(reading.record()).isEqualTo(record);
    assertThat(reading.warnings()).isEmpty();
  }

  @Property(tries = 600, seed = "2", edgeCases = NONE)
  void psqHoldsTheSizeTheRuleTheMovesAndThePlayers(
      @ForAll("plainGames") Game game, @ForAll("names") String x, @ForAll("names") String o)
      throws RecordException {
    GameRecord record = GameRecord.of(game).withPlayer(Stone.X, x).withPlayer(Stone.O, o);
    GameRecord read = Records.read(Format.PSQ.write(record).getBytes(UTF_8)).record();
    assertThat(read.game()).isEqualTo(game);
    assertThat(read.player(Stone.X)).isEqualTo(record.player(Stone.X));
    assertThat(read.player(Stone.O)).isEqualTo(record.player(Stone.O));
  }

  @Property(tries = 200, seed = "3", edgeCases = NONE)
  void aMoveListHoldsTheMoves(@ForAll("plainGames") Game game) throws RecordException {
    RecordReader reader = new RecordReader().withSize(game.size()).withRule(game.rule());
    assertThat(reader.read(Format.MOVES.write(GameRecord.of(game))).game()).isEqualTo(game);
  }

  @Test
  void aConversionThatWouldLoseStonesOrTheirOrderIsRefused() {
    for (Format format : List.of(Format.PSQ, Format.MOVES)) {
      for (Game game :
          List.of(
              setUp(15, Rule.FREESTYLE, "h8", "i9", Stone.X),
              setUp(15, Rule.FREESTYLE, "", "", Stone.O),
              played("h8").pass().orElseThrow())) {
        assertThatExceptionOfType(RecordException.class)
            .isThrownBy(() -> format.write(GameRecord.of(game)))
            .withMessageEndingWith("Write the game as SGF.");
      }
    }
  }

  @Test
  void aConversionThatLosesTheSizeTheRuleOrTheResultSaysSo() {
    Game game = played(19, Rule.RENJU, "h8").end(Stone.X, Ending.TIME).orElseThrow();
    assertThat(String.join(" ", Format.MOVES.losses(GameRecord.of(game))))
        .contains("--size 19", "--rule renju", "result");
    assertThat(String.join(" ", Format.PSQ.losses(GameRecord.of(game))))
        .contains("rule")
        .doesNotContain("size");
    assertThat(Format.SGF.losses(GameRecord.of(game))).isEmpty();
    assertThat(Format.MOVES.losses(GameRecord.of(played("h8")))).isEmpty();
  }

  @Test
  void aPropertyCannotStandInForTheGame() {
    for (String name : List.of("SZ", "B", "xy", "", "X]")) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> GameRecord.of(played("")).withProperty(name, "9"));
    }
  }
}
