package gomoku.ui.control;

import gomoku.coach.Scene;
import gomoku.rules.Game;
import gomoku.ui.Mark;
import gomoku.ui.page.BoardBuilder;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Shows a scene, and plays its line out stone by stone. Line mode gets the whole line at once. */
final class PlayOut {
  private static final long STONE_MILLIS = 700;

  private final FrontEnd front;
  private Scene scene;
  private int laid;
  private @Nullable Future<?> nextStone;

  PlayOut(FrontEnd front, Game position) {
    this.front = front;
    this.scene = Scene.of(position);
  }

  /** The scene that is already showing goes on as it was. */
  void show(Scene next) {
    if (!next.equals(scene)) {
      stop();
      scene = next;
      laid = front.isLive() ? 0 : next.line().size();
      awaitStone();
    }
  }

  Game position() {
    return scene.after(laid);
  }

  boolean hasLine() {
    return !scene.line().isEmpty();
  }

  void describe(BoardBuilder page) {
    page.marks(Mark.of(scene, laid));
    page.numbers(
        IntStream.range(0, laid)
            .boxed()
            .collect(Collectors.toMap(scene.line()::get, ply -> ply + 1)));
  }

  void stop() {
    if (nextStone != null) {
      nextStone.cancel(false);
    }
  }

  private void awaitStone() {
    Scene waiting = scene;
    int next = laid + 1;
    if (laid < scene.line().size()) {
      nextStone =
          front
              .player()
              .ticker()
              .after(STONE_MILLIS, () -> front.execute(() -> lay(waiting, next)));
    }
  }

  /** A timer may go off just as its scene is replaced. */
  private void lay(Scene of, int stones) {
    if (of.equals(scene) && stones == laid + 1) {
      laid = stones;
      awaitStone();
    }
  }
}
