package gomoku.coach;

import gomoku.rules.Game;
import gomoku.rules.Point;
import java.util.List;

/**
 * A move that was tried in a review.
 *
 * @param answer the play expected after it
 */
public record Trial(Note note, List<Point> answer) {
  /** What the board shows, in the game that ends with this move. */
  public Scene scene(Game game) {
    Scene scene = note.scene(game);
    return note.fault() == null ? scene.playing(answer) : scene;
  }
}
