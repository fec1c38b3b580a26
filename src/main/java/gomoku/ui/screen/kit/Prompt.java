package gomoku.ui.screen.kit;

import gomoku.terminal.Console;
import gomoku.terminal.Input;
import gomoku.terminal.Text;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A line of text asked for at the foot of the screen. A paste keeps its line ends. */
public final class Prompt implements Screen {
  private final Window window;
  private final String label;
  private final String advice;
  private final Consumer<String> onEnter;
  private final StringBuilder text;
  private Predicate<String> unfinished = sofar -> false;
  private int caret;
  private int bytes;
  private boolean suggested;

  /**
   * Makes the prompt; push it to ask. It closes itself before it calls {@code onEnter}.
   *
   * @param suggestion the answer until something is typed over it
   * @param advice a few words on what to type
   */
  public Prompt(
      Window window, String label, String suggestion, String advice, Consumer<String> onEnter) {
    this.window = window;
    this.label = label;
    this.advice = advice;
    this.onEnter = onEnter;
    this.text = new StringBuilder(suggestion);
    this.caret = suggestion.length();
    this.suggested = true;
  }

  /**
   * Lets a paste span lines on a terminal that does not mark pastes: while the text so far passes
   * this test, an Enter with more input hard behind it is only a line end.
   */
  public Prompt continuing(Predicate<String> test) {
    unfinished = test;
    return this;
  }

  @Override
  public void draw(Canvas canvas) {
    Canvas page = Footer.reclaim(canvas);
    boolean tooLong = isTooLong();
    List<Action> keys =
        List.of(
            Action.of("[Enter] OK", this::enter),
            Action.of("[Esc] Cancel", window::pop),
            Action.note(advice));
    if (tooLong) {
      String refusal = "That is over the limit of 64 KiB. Save it as a file, and open that.";
      Footer.draw(page, refusal, Ink.WARNING, keys.subList(1, 2), 2);
      return;
    }
    Footer.draw(page, "", Ink.PLAIN, keys, 1);
    Canvas line = page.area(1, page.rows() - 2, page.columns() - 2, 1);
    int start = line.put(0, 0, label + " ", Ink.KEY);
    int room = Math.max(1, line.columns() - start - 1);
    int first = Math.max(0, caret - room);
    while (Text.width(text.substring(first, caret)) > room) {
      first = text.offsetByCodePoints(first, 1);
    }
    String shown = text.substring(first, Math.min(text.length(), caret + room));
    line.put(start, 0, shown, suggested ? Ink.SELECTED : Ink.PLAIN);
    line.caret(start + Text.width(text.substring(first, caret)), 0);
  }

  @Override
  public boolean handle(Input input) {
    if (input instanceof Input.Typed typed) {
      insert(Character.toString(typed.codePoint()));
    } else if (input instanceof Input.Paste paste) {
      insert(paste.text());
    } else if (input instanceof Input.Key key) {
      edit(key);
    }
    return true;
  }

  @Override
  public boolean isOverlay() {
    return true;
  }

  private boolean isTooLong() {
    return bytes > Console.MAX_PASTE;
  }

  private void insert(String more) {
    if (suggested) {
      edit(Input.Key.CTRL_U);
    }
    if (!isTooLong()) {
      text.insert(caret, more);
      caret += more.length();
      bytes += more.getBytes(StandardCharsets.UTF_8).length;
    }
  }

  private void edit(Input.Key key) {
    suggested = false;
    int before = caret == 0 ? 0 : text.offsetByCodePoints(caret, -1);
    int after = caret == text.length() ? caret : text.offsetByCodePoints(caret, 1);
    switch (key) {
      case LEFT -> caret = before;
      case RIGHT -> caret = after;
      case HOME -> caret = 0;
      case END -> caret = text.length();
      case DELETE -> text.delete(caret, after);
      case BACKSPACE -> {
        text.delete(before, caret);
        caret = before;
      }
      case CTRL_U -> {
        text.setLength(0);
        bytes = 0;
        caret = 0;
      }
      default -> {}
    }
  }

  private void enter() {
    if (window.hasMoreInput() && unfinished.test(text.toString())) {
      insert("\n");
      return;
    }
    window.pop();
    String answer = text.toString().strip();
    if (!answer.isEmpty()) {
      onEnter.accept(answer);
    }
  }
}
