package gomoku.match;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Fuzz;
import gomoku.engine.Opponent;
import gomoku.engine.Skill;
import gomoku.record.Format;
import gomoku.record.GameRecord;
import gomoku.record.RecordException;
import gomoku.record.RecordReader;
import gomoku.rules.Area;
import gomoku.rules.Decision;
import gomoku.rules.Direction;
import gomoku.rules.OpeningRules;
import gomoku.rules.Outcome.Ending;
import gomoku.rules.Point;
import gomoku.rules.Role;
import gomoku.rules.Rule;
import gomoku.rules.Step;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchRecordTest {
  private static final List<String> NAMES = List.of("Ann", "a]b\\c[", "棋 士", "level 8");

  @Property(tries = 300, seed = "2")
  void anyMatchLoadsAsItWasSaved(@ForAll long seed) throws RecordException {
    MatchState saved = randomMatch(new Random(seed));
    String text = Format.sgf(MatchRecord.write(saved));
    MatchState loaded = MatchRecord.read(new RecordReader().read(text).record()).orElseThrow();
    assertThat(loaded.game()).isEqualTo(saved.game());
    assertThat(loaded.seats()).isEqualTo(saved.seats());
    assertThat(loaded.opening().history()).isEqualTo(saved.opening().history());
    assertThat(loaded.clocks()).isEqualTo(saved.clocks());
    assertThat(Format.sgf(MatchRecord.write(loaded))).isEqualTo(text);
    assertThat(loaded.actor()).isEqualTo(saved.actor());
    assertThat(loaded.winner()).isEqualTo(saved.winner());
    assertThat(loaded.assisted()).isEqualTo(saved.assisted());
  }

  @Property(tries = 60, seed = "3")
  void anyOpeningIsPlayedToItsEndThroughASaveAtEveryStep(@ForAll long seed) throws RecordException {
    Random random = new Random(seed);
    Terms terms = Terms.CHALLENGE.withOpening(Fuzz.pick(random, OpeningRules.ALL)).fitted();
    MatchState state = MatchState.begin(terms, States.TWO_PEOPLE);
    while (!state.opening().isSettled()) {
      MatchState next =
          state.after(Fuzz.pick(random, state.opening().legalDecisions().limit(12).toList()));
      state =
          MatchRecord.read(new RecordReader().read(Format.sgf(MatchRecord.write(next))).record())
              .orElseThrow();
      assertThat(state.opening().history()).isEqualTo(next.opening().history());
      assertThat(state.clocks()).isEqualTo(next.clocks());
    }
  }

  @Test
  void aVersion1GameAgainstTheComputerOpensWhole() throws RecordException {
    MatchState state = MatchRecord.read(fixture("computer.sgf")).orElseThrow();
    Seat computer = new Seat.Computer(new Opponent(new Skill.Level(5), -42), 750);
    assertThat(state.game()).hasToString("19x19 renju j10 k11 k9");
    assertThat(state.seats()).isEqualTo(new Seats(computer, States.PERSON).withScore(2, 1));
    assertThat(state.assisted()).isTrue();
  }

  @Test
  void aVersion1GameResumesInTheMiddleOfSwap2() throws RecordException {
    MatchState state = MatchRecord.read(fixture("swap2.sgf")).orElseThrow();
    assertThat(state.opening().step()).isEqualTo(new Step.Lay(Role.RESPONDER, Area.ANYWHERE, 5));
    assertThat(state.seats().opener()).isEqualTo(new Seat.Local("Zoë"));
  }

  @Test
  void aVersion2GameOpensWithItsClocksAndOpeningAndIsWrittenBackAlike() throws Exception {
    Path file = Path.of("src/test/resources/gomoku/store/v2/games/timed.sgf");
    MatchState state = MatchRecord.read(new RecordReader().read(file).record()).orElseThrow();
    assertThat(state.clocks().left(Role.OPENER, 0)).isEqualTo(9250);
    assertThat(state.opening().step()).isEqualTo(new Step.Lay(Role.OPENER, Area.outside(5), 3));
    assertThat(file).hasContent(Format.sgf(MatchRecord.write(state)));
  }

  @ParameterizedTest
  @CsvSource({
    "XGV, 3",
    "XGC, 5+3 soon",
    "XGS, unheard-of",
    "XGS, pro take_x",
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
    int size = 9 + random.nextInt(12);
    Seat person = new Seat.Local(NAMES.get(random.nextInt(NAMES.size())));
    Skill skill =
        random.nextBoolean()
            ? new Skill.Level(1 + random.nextInt(8))
            : new Skill.Depth(1 + random.nextInt(30));
    Seat other =
        random.nextInt(3) == 0
            ? new Seat.Local("Bo")
            : new Seat.Computer(new Opponent(skill, random.nextLong()), 1 + random.nextInt(9999));
    Seats seats =
        random.nextBoolean()
            ? new Seats(person, other).withScore(3, 0)
            : new Seats(other, person).withScore(0, 12);
    Terms terms =
        Terms.DEFAULT
            .withSize(size)
            .withRule(Rule.values()[random.nextInt(Rule.values().length)])
            .withOpening(OpeningRules.ALL.get(random.nextInt(OpeningRules.ALL.size())))
            .withClock(TimeControl.parse(random.nextInt(3) * 0.75 + "+1.5").orElse(null));
    MatchState state = MatchState.begin(terms.fitted(), seats);
    for (int step = random.nextInt(random.nextBoolean() ? 10 : 150); step > 0; step--) {
      state = randomStep(state, random).orElse(state);
    }
    return state;
  }

  private static Optional<MatchState> randomStep(MatchState state, Random random) {
    Point centre = state.game().board().centre();
    int reach = random.nextInt(5);
    Decision decision =
        state.opening().step() instanceof Step.Choose choose
            ? choose.options().get(random.nextInt(choose.options().size()))
            : new Decision.At(
                centre
                    .step(Direction.values()[random.nextInt(4)], reach)
                    .step(Direction.ROW, -random.nextInt(reach + 1)));
    return switch (random.nextInt(40)) {
      case 0, 1, 2 -> state.undo();
      case 3 -> state.redo();
      case 4 ->
          Optional.of(state)
              .filter(it -> !it.isOver())
              .map(it -> it.ended(Role.values()[random.nextInt(2)], Ending.RESIGNATION));
      default ->
          Optional.of(state)
              .filter(it -> it.opening().refusal(decision).isEmpty())
              .map(it -> it.after(decision));
    };
  }
}
