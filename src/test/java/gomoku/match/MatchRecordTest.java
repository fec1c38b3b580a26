package gomoku.match;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.engine.Opponent;
import gomoku.engine.Skill;
import gomoku.record.Format;
import gomoku.record.GameRecord;
import gomoku.record.RecordException;
import gomoku.record.RecordReader;
import gomoku.rules.Game;
import gomoku.rules.Outcome.Ending;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.rules.Swap2;
import gomoku.rules.Swap2.Role;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchRecordTest {
  private static final List<String> NAMES = List.of("", "Ann", "a]b\\c[", "棋 士", "level 8");

  @Property(tries = 300, seed = "2")
  void anyMatchLoadsAsItWasSaved(@ForAll long seed) throws RecordException {
    MatchState saved = randomMatch(new Random(seed));
    String text = Format.sgf(MatchRecord.write(saved));
    MatchState loaded = MatchRecord.read(new RecordReader().read(text).record()).orElseThrow();
    assertThat(loaded.game()).isEqualTo(saved.game());
    assertThat(loaded.seats()).isEqualTo(saved.seats());
    assertThat(loaded.swap2()).isEqualTo(saved.swap2());
    assertThat(loaded.actor()).isEqualTo(saved.actor());
    assertThat(loaded.winner()).isEqualTo(saved.winner());
    assertThat(loaded.isAssisted()).isEqualTo(saved.isAssisted());
  }

  @Test
  void aVersion1GameAgainstTheComputerOpensWhole() throws RecordException {
    MatchState state = MatchRecord.read(fixture("computer.sgf")).orElseThrow();
    Seat computer = new Seat.Computer(new Opponent(new Skill.Level(5), -42), 750);
    assertThat(state.game()).hasToString("19x19 renju j10 k11 k9");
    assertThat(state.seats()).isEqualTo(new Seats(computer, States.PERSON, 2, 1));
    assertThat(state.isAssisted()).isTrue();
  }

  @Test
  void aVersion1GameResumesInTheMiddleOfSwap2() throws RecordException {
    MatchState state = MatchRecord.read(fixture("swap2.sgf")).orElseThrow();
    assertThat(state.stage()).isEqualTo(Swap2.Stage.TWO_MORE);
    assertThat(state.seats().opener()).isEqualTo(new Seat.Human("Zoë"));
  }

  @ParameterizedTest
  @CsvSource({
    "XGV, 2",
    "XGO, level 9 millis 750 seed 1",
    "XGO, level 5 millis 0 seed 1",
    "XGO, level 5 millis 750 seed 9999999999999999999",
    "XGR, depth 4 millis 750 seed 1",
    "XGW, -1 0",
    "XGS, swap2 take_x take_o",
    "XGS, swap2 place_two take_o",
    "XGS, swap2 perhaps"
  })
  void seatsThatMakeNoSenseAreNotRead(String property, String value) throws RecordException {
    assertThat(MatchRecord.read(fixture("computer.sgf").withProperty(property, value))).isEmpty();
  }

  private static GameRecord fixture(String name) throws RecordException {
    var in = MatchRecordTest.class.getResourceAsStream("/gomoku/store/v1/games/" + name);
    return new RecordReader().read(in, name).record();
  }

  private static MatchState randomMatch(Random random) {
    int size = 5 + random.nextInt(16);
    Seat person = new Seat.Human(NAMES.get(random.nextInt(NAMES.size())));
    Skill skill =
        random.nextBoolean()
            ? new Skill.Level(1 + random.nextInt(8))
            : new Skill.Depth(1 + random.nextInt(30));
    Seat other =
        random.nextInt(3) == 0
            ? new Seat.Human(NAMES.get(random.nextInt(NAMES.size())))
            : new Seat.Computer(new Opponent(skill, random.nextLong()), 1 + random.nextInt(9999));
    Seats seats =
        random.nextBoolean() ? new Seats(person, other, 3, 0) : new Seats(other, person, 0, 12);
    Game game = Game.start(size, Rule.values()[random.nextInt(3)]);
    MatchState state = MatchState.of(game, random.nextBoolean() ? Swap2.START : null, seats);
    for (int step = random.nextInt(random.nextBoolean() ? 10 : 150); step > 0; step--) {
      if (randomStep(state, random) instanceof MatchState next) {
        state = next;
      }
    }
    return state;
  }

  private static Reply randomStep(MatchState state, Random random) {
    int size = Math.min(state.game().size(), 8);
    return switch (random.nextInt(40)) {
      case 0, 1, 2 -> state.undo();
      case 3 -> state.redo();
      case 4 -> state.lose(Role.values()[random.nextInt(2)], Ending.RESIGNATION);
      default ->
          state.options().isEmpty()
              ? state.play(state.actor(), new Point(random.nextInt(size), random.nextInt(size)))
              : state.choose(state.actor(), Swap2.Choice.values()[random.nextInt(3)]);
    };
  }
}
