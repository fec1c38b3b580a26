package gomoku.ui.screen.kit;

import gomoku.terminal.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A label that can be clicked, and what it does.
 *
 * @param label names its key in brackets: {@code [U]ndo}, {@code hin[T]}, {@code [Esc] Back}
 * @param keys the keys that do it
 * @param task null for a label that only informs
 * @param detail shown beside the label in a menu
 * @param help a sentence for the status line while it is selected in a menu
 * @param change for a setting, takes -1 for the previous value or 1 for the next
 */
public record Action(
    String label,
    List<Input> keys,
    @Nullable Runnable task,
    String detail,
    String help,
    @Nullable IntConsumer change) {

  /** Makes an action on the key that its label has in brackets, if any. */
  public static Action of(String label, Runnable task) {
    return new Action(label, keyIn(label), task, "", "", null);
  }

  /** Makes an action with no key, for a label that holds a user's text. */
  public static Action item(String label, Runnable task) {
    return new Action(label, List.of(), task, "", "", null);
  }

  /** Makes a label that does nothing, such as {@code Arrows move}. It is dropped when cramped. */
  public static Action note(String label) {
    return new Action(label, List.of(), null, "", "", null);
  }

  /** Makes a menu line like {@code Board < 15 x 15 >}, which left, right and clicks change. */
  public static Action setting(String label, String value, IntConsumer change) {
    return new Action(label, List.of(), () -> change.accept(1), value, "", change);
  }

  /** Returns this with one more key. */
  public Action or(Input key) {
    List<Input> more = new ArrayList<>(keys);
    more.add(key);
    return new Action(label, more, task, detail, help, change);
  }

  /** Returns this with one more key. */
  public Action or(char key) {
    return or(new Input.Typed(key));
  }

  /** Returns this with text to show beside it in a menu. */
  public Action withDetail(String text) {
    return new Action(label, keys, task, text, help, change);
  }

  /** Returns this with a sentence that explains it. */
  public Action withHelp(String text) {
    return new Action(label, keys, task, detail, text, change);
  }

  /** Does it. */
  public void run() {
    if (task != null) {
      task.run();
    }
  }

  private static List<Input> keyIn(String label) {
    int open = label.indexOf('[');
    int close = label.indexOf(']', open + 2);
    if (open < 0 || close < 0) {
      return List.of();
    }
    String name = label.substring(open + 1, close);
    return switch (name) {
      case "Esc" -> List.of(Input.Key.ESCAPE);
      case "Enter" -> List.of(Input.Key.ENTER);
      case "Tab" -> List.of(Input.Key.TAB);
      case "Space" -> List.of(new Input.Typed(' '));
      case "Left" -> List.of(Input.Key.LEFT);
      case "Right" -> List.of(Input.Key.RIGHT);
      case "Up" -> List.of(Input.Key.UP);
      case "Down" -> List.of(Input.Key.DOWN);
      case "Home" -> List.of(Input.Key.HOME);
      case "End" -> List.of(Input.Key.END);
      default ->
          name.length() == 1
              ? List.of(new Input.Typed(Character.toLowerCase(name.charAt(0))))
              : List.of();
    };
  }
}
