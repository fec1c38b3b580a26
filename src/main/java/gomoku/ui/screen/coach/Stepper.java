package gomoku.ui.screen.coach;

import gomoku.terminal.Input.Key;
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
    canvas.bindSpare(Key.HOME, "", () -> go(0));
    canvas.bindSpare(Key.END, "", () -> go(last));
    canvas.bindSpare(Key.UP, "ahwk", () -> go(at - 1));
    canvas.bindSpare(Key.DOWN, "dlsj ", () -> go(at + 1));
    return List.of(
        Action.of("[Left]", () -> go(at - 1)).or(Key.WHEEL_UP),
        Action.of("[Right] Step", () -> go(at + 1)).or(Key.WHEEL_DOWN).or(Key.ENTER));
  }
}
