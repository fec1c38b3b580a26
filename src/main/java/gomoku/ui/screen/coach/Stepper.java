package gomoku.ui.screen.coach;

import gomoku.terminal.Input;
import gomoku.ui.screen.kit.Action;
import gomoku.ui.screen.kit.Canvas;
import java.util.List;

/** A place in a line of moves, and the keys that walk along it. */
final class Stepper {
  private final int last;
  private int at;

  Stepper(int at, int last) {
    this.at = at;
    this.last = last;
  }

  int at() {
    return at;
  }

  void go(int target) {
    at = Math.max(0, Math.min(last, target));
  }

  /** Binds the keys, and returns the two labels for the bar. */
  List<Action> bind(Canvas canvas) {
    canvas.bindSpare(Input.Key.HOME, "", () -> go(0));
    canvas.bindSpare(Input.Key.END, "", () -> go(last));
    canvas.bindSpare(Input.Key.UP, "ahwk", () -> go(at - 1));
    canvas.bindSpare(Input.Key.DOWN, "dlsj ", () -> go(at + 1));
    return List.of(
        Action.of("[Left]", () -> go(at - 1)).or(Input.Key.WHEEL_UP),
        Action.of("[Right] Step", () -> go(at + 1)).or(Input.Key.WHEEL_DOWN).or(Input.Key.ENTER));
  }
}
