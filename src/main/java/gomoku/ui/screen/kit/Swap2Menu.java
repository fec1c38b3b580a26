package gomoku.ui.screen.kit;

import gomoku.rules.Swap2.Choice;
import gomoku.ui.Status;
import java.util.List;
import java.util.function.Consumer;

/** The choices of Swap2, as they are offered beside the board. */
public final class Swap2Menu {
  private Swap2Menu() {}

  /** Adds the choices to a frame, with a sentence on the one that is selected. */
  public static void offer(GameView view, Menu menu, List<Choice> options, Consumer<Choice> take) {
    List<Action> actions = options.stream().map(choice -> action(choice, take)).toList();
    view.menu("Swap2: choose", menu, actions).text("", menu.help(actions));
  }

  private static Action action(Choice choice, Consumer<Choice> take) {
    String label =
        switch (choice) {
          case TAKE_X -> "Take [X]";
          case TAKE_O -> "Take [O]";
          case PLACE_TWO -> "[P]lace two more";
        };
    return Action.of(label, () -> take.accept(choice))
        .or(Character.forDigit(choice.ordinal() + 1, 10))
        .withHelp(Status.label(choice) + ".");
  }
}
