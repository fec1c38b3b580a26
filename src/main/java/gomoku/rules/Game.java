package gomoku.rules;

import gomoku.rules.Outcome.Ending;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A game so far: its rule, setup stones and moves. Every change gives a new game. */
public final class Game implements Ruling {
  private final Rule rule;
  private final Board board;
  private final Stone turn;
  private final @Nullable Outcome outcome;
  private final @Nullable Step last;

  /** A link in the history, which all the games that follow from it share. */
  private record Step(Game before, Move move, int number) {}

  private Game(Rule rule, Board board, Stone turn, @Nullable Outcome outcome, @Nullable Step last) {
    this.rule = rule;
    this.board = board;
    this.turn = turn;
    this.outcome = outcome;
    this.last = last;
  }

  /** Starts a game on an empty board of 5 to 20 points a side, with x to move. */
  public static Game start(int size, Rule rule) {
    return new Game(rule, Board.empty(size), Stone.X, null, null);
  }

  /** Starts a game from setup stones. It is over at once if they hold a five or fill the board. */
  public static Game setUp(Board board, Rule rule, Stone toMove) {
    for (Stone side : List.of(toMove.opponent(), toMove)) {
      for (Point point : board.stones(side)) {
        List<Point> line = rule.winningLine(board, point, side);
        if (!line.isEmpty()) {
          return new Game(rule, board, toMove, new Outcome(side, Ending.FIVE, line), null);
        }
      }
    }
    return new Game(rule, board, toMove, drawIfFull(board), null);
  }

  /** Places a stone for the side to move, or says why not. */
  public Ruling play(Point point) {
    if (isOver()) {
      return new Refusal.GameOver();
    }
    if (!board.contains(point)) {
      return new Refusal.OffBoard(point, size());
    }
    if (!board.isEmpty(point)) {
      return new Refusal.Occupied(point);
    }
    Optional<Foul> foul = rule.foul(board, point, turn);
    if (foul.isPresent()) {
      return new Refusal.Forbidden(point, foul.get());
    }
    Board next = board.with(point, turn);
    List<Point> line = rule.winningLine(next, point, turn);
    return after(
        point, next, line.isEmpty() ? drawIfFull(next) : new Outcome(turn, Ending.FIVE, line));
  }

  /** Like {@link #play}, but as in a tournament: a forbidden move stands, and loses the game. */
  public Ruling playOrForfeit(Point point) {
    Ruling ruling = play(point);
    return ruling instanceof Refusal.Forbidden
        ? after(
            point, board.with(point, turn), new Outcome(turn.opponent(), Ending.FOUL, List.of()))
        : ruling;
  }

  /** Gives the turn to the other side without placing a stone. */
  public Ruling pass() {
    return isOver() ? new Refusal.GameOver() : after(null, board, null);
  }

  /**
   * Ends the game off the board, as by resignation, on time or by agreement.
   *
   * @param winner null for a draw
   */
  public Ruling end(@Nullable Stone winner, Ending ending) {
    return isOver()
        ? new Refusal.GameOver()
        : new Game(rule, board, turn, new Outcome(winner, ending, List.of()), last);
  }

  /** Takes back an {@link #end}, so that play can go on. An ending on the board stays. */
  public Game reopen() {
    if (last == null) {
      return setUp(board, rule, turn);
    }
    Point point = last.move().point();
    return (point == null ? last.before().pass() : last.before().playOrForfeit(point))
        .orElseThrow();
  }

  /** Returns the rule set. */
  public Rule rule() {
    return rule;
  }

  /** Returns the stones as they now stand. */
  public Board board() {
    return board;
  }

  /** Returns the number of points along one side of the board. */
  public int size() {
    return board.size();
  }

  /** Returns the side to move; once the game is over, the side that would have been. */
  public Stone toMove() {
    return turn;
  }

  /** Returns how the game ended, if it has. */
  public Optional<Outcome> outcome() {
    return Optional.ofNullable(outcome);
  }

  /** Returns whether the game has ended. */
  public boolean isOver() {
    return outcome != null;
  }

  /** Returns the number of moves, passes included and setup stones not. */
  public int moveCount() {
    return last == null ? 0 : last.number();
  }

  /** Returns the latest move, if there is one. */
  public Optional<Move> lastMove() {
    return Optional.ofNullable(last).map(Step::move);
  }

  /** Returns the moves, first to last. */
  public List<Move> moves() {
    List<Move> moves = new ArrayList<>();
    for (Step step = last; step != null; step = step.before().last) {
      moves.add(step.move());
    }
    Collections.reverse(moves);
    return List.copyOf(moves);
  }

  /**
   * Returns the game as it stood after so many moves; 0 gives the setup.
   *
   * @throws IndexOutOfBoundsException if the game has not had that many
   */
  public Game rewind(int moveCount) {
    Objects.checkIndex(moveCount, moveCount() + 1);
    Game game = this;
    while (game.last != null && game.last.number() > moveCount) {
      game = game.last.before();
    }
    return game;
  }

  /** Returns the points forbidden to the side to move, in order: none, but for x under Renju. */
  public List<Point> forbidden() {
    return isOver() || rule != Rule.RENJU
        ? List.of()
        : board.emptyPoints().stream().filter(this::isFoul).toList();
  }

  /** Returns whether the side to move has only forbidden points left, and so has to pass. */
  public boolean mustPass() {
    return !isOver() && rule == Rule.RENJU && board.emptyPoints().stream().allMatch(this::isFoul);
  }

  private boolean isFoul(Point point) {
    return rule.foul(board, point, turn).isPresent();
  }

  private Game after(@Nullable Point point, Board next, @Nullable Outcome result) {
    Step step = new Step(this, new Move(turn, point), moveCount() + 1);
    return new Game(rule, next, turn.opponent(), result, step);
  }

  private static @Nullable Outcome drawIfFull(Board board) {
    return board.isFull() ? new Outcome(null, Ending.FULL_BOARD, List.of()) : null;
  }

  /** Games are equal when they have the same rule, setup, moves and outcome. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Game game
        && rule == game.rule
        && turn == game.turn
        && board.equals(game.board)
        && Objects.equals(outcome, game.outcome)
        && moves().equals(game.moves());
  }

  @Override
  public int hashCode() {
    return Objects.hash(rule, board, turn);
  }

  /** Returns the size, the rule and the moves, for people to read. */
  @Override
  public String toString() {
    return moves().stream()
        .map(move -> " " + move)
        .collect(Collectors.joining("", size() + "x" + size() + " " + rule, ""));
  }
}
