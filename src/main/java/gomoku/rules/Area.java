package gomoku.rules;

/**
 * Where an opening lets a stone go: the points within a range of distances from the centre.
 *
 * @param nearest the least distance, in steps straight or diagonal
 * @param farthest the greatest
 */
public record Area(int nearest, int farthest) {
  /** The whole board. */
  public static final Area ANYWHERE = new Area(0, Board.MAX_SIZE);

  /** The centre point alone. */
  public static final Area CENTRE = within(1);

  /** Returns the central square with so many points a side, which is an odd number. */
  public static Area within(int side) {
    return new Area(0, side / 2);
  }

  /** Returns all but the central square with so many points a side. */
  public static Area outside(int side) {
    return new Area(side / 2 + 1, Board.MAX_SIZE);
  }

  /** Returns whether a point of a board lies in the area. */
  public boolean contains(Board board, Point point) {
    int distance = point.distance(board.centre());
    return distance >= nearest && distance <= farthest;
  }

  /** Returns whether it rules out no point of any board. */
  public boolean isAnywhere() {
    return nearest == 0 && farthest >= Board.MAX_SIZE;
  }
}
