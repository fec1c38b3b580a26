package gomoku.coach;

import gomoku.rules.Point;
import java.util.List;

/**
 * A move that was tried in a review.
 *
 * @param answer the play expected after it
 */
public record Trial(Note note, List<Point> answer) {}
