package gomoku.ui.screen.kit;

import gomoku.terminal.Input;
import java.util.List;

/** A place in a line of moves, and the keys that walk along it. */
public final class Stepper {
  private final int last;
  private int at;

  /** Starts at a place from 0 to {@code last}. */
  public Stepper(int at, int last) {
    this.at = at;
    this.last = last;
  }

  /** Returns the place. */
  public int at() {
    return at;
  }

  /** Goes to a place, or as near to it as the line reaches. */
  public void go(int target) {
    at = Math.max(0, Math.min(last, target));
  }

  /** Binds the keys, and returns the two labels for the bar. */
  public List<Action> bind(Canvas canvas) {
    canvas.bindSpare(Input.Key.HOME, "", () -> go(0));
    canvas.bindSpare(Input.Key.END, "", () -> go(last));
    canvas.bindSpare(Input.Key.UP, "ahwk", () -> go(at - 1));
    canvas.bindSpare(Input.Key.DOWN, "dlsj ", () -> go(at + 1));
    return List.of(
        Action.of("[Left]", () -> go(at - 1)).or(Input.Key.WHEEL_UP),
        Action.of("[Right] Step", () -> go(at + 1)).or(Input.Key.WHEEL_DOWN).or(Input.Key.ENTER));
  }
}
