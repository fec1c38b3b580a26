package gomoku.rules;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** A rule set: which lines win, and which moves are forbidden. */
public enum Rule {
  /** Five or more in a row wins. */
  FREESTYLE,
  /** Exactly five in a row wins. */
  STANDARD,
  /** x needs exactly five and may make no {@link Foul}; o wins with five or more. */
  RENJU,
  /** Exactly five in a row wins, unless enemy stones block both its ends. */
  CARO,
  /** As {@link #CARO}, but six or more wins too, blocked or not. */
  CARO6;

  /** Returns whether an unbroken run of this length wins for a side, given an unblocked end. */
  public boolean wins(int length, Stone side) {
    boolean overlineWins = this == FREESTYLE || this == CARO6 || (this == RENJU && side == Stone.O);
    return length == 5 || (length > 5 && overlineWins);
  }

  /** Returns whether an enemy stone at each end spoils a five. The edge of the board does not. */
  public boolean isCaro() {
    return this == CARO || this == CARO6;
  }

  /** Returns the line that a side's stone on this point would win with, or an empty list. */
  public List<Point> winningLine(Board board, Point point, Stone side) {
    for (Direction direction : Direction.values()) {
      List<Point> run = board.run(point, direction, side);
      if (wins(run.size(), side) && !isSpoiled(board, run, direction, side)) {
        return run;
      }
    }
    return List.of();
  }

  /** Returns why a side may not play on this empty point, if it may not. */
  public Optional<Foul> foul(Board board, Point point, Stone side) {
    return this == RENJU && side == Stone.X ? Renju.foul(board, point) : Optional.empty();
  }

  /** Returns whether either side still has five points in a row that could become a win. */
  public boolean leavesRoomToWin(Board board) {
    for (Point empty : board.emptyPoints()) {
      for (Direction direction : Direction.values()) {
        for (int back = 0; back < 5; back++) {
          Point first = empty.step(direction, -back);
          if (couldWin(board, first, direction, Stone.X)
              || couldWin(board, first, direction, Stone.O)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private boolean couldWin(Board board, Point first, Direction direction, Stone side) {
    List<Point> five =
        IntStream.range(0, 5).mapToObj(steps -> first.step(direction, steps)).toList();
    boolean overline =
        board.at(first.step(direction, -1)) == side || board.at(first.step(direction, 5)) == side;
    return five.stream()
            .allMatch(point -> board.contains(point) && board.at(point) != side.opponent())
        && (!overline || wins(6, side))
        && !isSpoiled(board, five, direction, side);
  }

  private boolean isSpoiled(Board board, List<Point> run, Direction direction, Stone side) {
    return isCaro()
        && run.size() == 5
        && board.at(run.get(0).step(direction, -1)) == side.opponent()
        && board.at(run.get(4).step(direction, 1)) == side.opponent();
  }

  /** Returns the name in lower case, as the {@code --rule} flag takes it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
