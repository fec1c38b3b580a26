package gomoku.ui.screen;

import gomoku.coach.Persona;
import gomoku.engine.Skill;
import gomoku.match.Terms;
import gomoku.rules.Rule;
import gomoku.store.Setting;
import gomoku.store.Store;
import gomoku.ui.screen.kit.Action;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The start menu's choices for a new game, which last from one run to the next. */
record NextGame(Navigator navigator) {
  Persona opponent() {
    return Persona.of(navigator.store().get(Setting.LEVEL));
  }

  void playComputer() {
    start(new Skill.Level(opponent().level()));
  }

  void playEachOther() {
    start(null);
  }

  List<Action> choices() {
    Store store = navigator.store();
    int size = store.get(Setting.SIZE);
    boolean swap2 = store.get(Setting.SWAP2);
    Rule rule = store.get(Setting.RULE);
    Persona opponent = opponent();
    return List.of(
        choice("Opponent", opponent.level() + " " + opponent.name(), Setting.LEVEL)
            .withHelp("Eight opponents, from 1, the gentlest, to 8, the full engine."),
        choice("Board", size + " x " + size, Setting.SIZE)
            .withHelp("From 5 x 5 to 19 x 19. The usual board is 15 x 15."),
        choice("First", first(store.get(Setting.FIRST)), Setting.FIRST)
            .withHelp("Who begins. The first player holds x, and has the edge."),
        choice("Rules", name(rule), Setting.RULE).withHelp(explain(rule)),
        choice("Opening", swap2 ? "Swap2" : "free", Setting.SWAP2)
            .withHelp("Swap2 evens the game: one places three stones, the other picks a side."));
  }

  private Action choice(String label, String value, Setting<?> setting) {
    return Action.setting(label, value, step -> SettingsScreen.step(navigator, setting, step));
  }

  private void start(@Nullable Skill skill) {
    Store store = navigator.store();
    Terms terms =
        new Terms(
            store.get(Setting.SIZE),
            store.get(Setting.RULE),
            store.get(Setting.SWAP2),
            skill,
            Terms.First.valueOf(store.get(Setting.FIRST).toUpperCase(Locale.ROOT)));
    navigator.play(navigator.player().matches().start(terms));
  }

  private static String first(String setting) {
    return switch (setting) {
      case "human" -> "you";
      case "ai" -> "the computer";
      default -> "toss a coin";
    };
  }

  private static String name(Rule rule) {
    return switch (rule) {
      case FREESTYLE -> "five or more";
      case STANDARD -> "exactly five";
      case RENJU -> "Renju";
      case CARO -> "Caro";
      case CARO6 -> "Caro, or six";
    };
  }

  static String explain(Rule rule) {
    return switch (rule) {
      case FREESTYLE -> "Freestyle: five or more in a row wins, across, down or slanting.";
      case STANDARD -> "Standard: exactly five in a row wins. Six or more does not.";
      case RENJU -> "Renju: five wins, but x may not make a double three, a double four or six.";
      case CARO -> "Caro: exactly five wins, unless enemy stones block both its ends.";
      case CARO6 -> "Caro: five wins unless both its ends are blocked. Six always wins.";
    };
  }
}
