package gomoku.ui.screen.lobby;

import gomoku.lobby.Conditions;
import gomoku.lobby.TimeControl;
import gomoku.rules.Board;
import gomoku.rules.Rule;
import gomoku.ui.Words;
import gomoku.ui.screen.kit.Action;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The menu lines that set the size, rule, opening and clock of a challenge. */
final class ConditionsForm {
  private static final List<Integer> SIZES =
      IntStream.range(Board.MIN_SIZE, Board.MAX_SIZE).boxed().toList();
  private static final List<Optional<TimeControl>> CLOCKS =
      Stream.of("1+2", "3+2", "5+3", "10+5", "20+10", "none").map(TimeControl::parse).toList();

  private int size;
  private Rule rule;
  private boolean swap2;
  private Optional<TimeControl> clock;

  ConditionsForm(Conditions start) {
    size = start.size();
    rule = start.rule();
    swap2 = start.swap2();
    clock = Optional.ofNullable(start.clock());
  }

  Conditions conditions() {
    return new Conditions(size, rule, swap2, clock.orElse(null));
  }

  List<Action> actions() {
    return List.of(
        Action.setting("Board", size + " x " + size, by -> size = step(SIZES, size, by))
            .withHelp("The size of the board. 15 x 15 is usual."),
        Action.setting(
                "Rules", rule.toString(), by -> rule = step(List.of(Rule.values()), rule, by))
            .withHelp(Words.rule(rule) + "."),
        Action.setting("Opening", swap2 ? "Swap2" : "free", by -> swap2 = !swap2)
            .withHelp(
                "Swap2 makes the start fair: one places three stones, the other picks a side."),
        Action.setting(
                "Clock",
                clock
                    .map(time -> time.minutes() + " min + " + time.increment() + " s")
                    .orElse("none"),
                by -> clock = step(CLOCKS, clock, by))
            .withHelp(
                "The minutes that each player starts with, and the seconds added for each move."));
  }

  private static <T> T step(List<T> values, T value, int by) {
    return values.get(Math.floorMod(values.indexOf(value) + by, values.size()));
  }
}
