package gomoku.match;

import gomoku.match.Denial.Untimely;
import gomoku.rules.Game;
import gomoku.rules.Outcome;
import gomoku.rules.Outcome.Ending;
import gomoku.rules.Point;
import gomoku.rules.Refusal;
import gomoku.rules.Ruling;
import gomoku.rules.Stone;
import gomoku.rules.Swap2;
import gomoku.rules.Swap2.Choice;
import gomoku.rules.Swap2.Role;
import gomoku.rules.Swap2.Stage;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A game and its two players at one moment. Immutable: every step gives a new state. */
public final class MatchState implements Reply {
  private final Seats seats;
  private final Position position;
  private final boolean assisted;
  private final @Nullable Undone undone;

  /** The positions that undo has left behind, latest first. */
  private record Undone(Position position, @Nullable Undone rest) {}

  private MatchState(Seats seats, Position position, boolean assisted, @Nullable Undone undone) {
    this.seats = seats;
    this.position = position;
    this.assisted = assisted;
    this.undone = undone;
  }

  /**
   * Seats two players at a game.
   *
   * @param swap2 the choices so far, {@link Swap2#START} for a new game, or null for no Swap2
   */
  public static MatchState of(Game game, @Nullable Swap2 swap2, Seats seats) {
    return new MatchState(seats, new Position(game, swap2).with(game), false, null);
  }

  /** Returns the stones, the moves and the outcome. */
  public Game game() {
    return position.game();
  }

  /** Returns the two players. */
  public Seats seats() {
    return seats;
  }

  /** Returns the choices so far, if the game opens with Swap2. */
  public Optional<Swap2> swap2() {
    return Optional.ofNullable(position.swap2());
  }

  /** Returns what Swap2 needs next; {@code SETTLED} in an ordinary game. */
  public Stage stage() {
    return position.stage();
  }

  /** Returns the Swap2 choices on offer now; none when a stone is due. */
  public List<Choice> options() {
    return position.options();
  }

  /** Returns who has to place a stone or choose; once the game is over, who would have had to. */
  public Role actor() {
    return position.actor();
  }

  /** Returns whether the game is waiting for the computer. */
  public boolean isComputersTurn() {
    return !game().isOver() && seats.get(actor()) instanceof Seat.Computer;
  }

  /** Returns whether a person has a move to make, with Swap2, if any, behind them. */
  public boolean awaitsOrdinaryMove() {
    return !game().isOver() && !isComputersTurn() && stage() == Stage.SETTLED;
  }

  /** Returns who plays a side; empty until Swap2 has settled that. */
  public Optional<Role> holder(Stone side) {
    return position.holder(side);
  }

  /** Returns the side that a player holds; empty until Swap2 has settled that. */
  public Optional<Stone> side(Role role) {
    return holder(Stone.X).map(x -> x == role ? Stone.X : Stone.O);
  }

  /** Returns the side of the person who faces the computer; empty when two people play. */
  public Optional<Stone> challengersSide() {
    return seats.challenger().flatMap(this::side);
  }

  /** Returns who has won. In a game ended before the sides were settled, the opener counts as x. */
  public Optional<Role> winner() {
    return game()
        .outcome()
        .map(Outcome::winner)
        .map(side -> side == standing(Role.OPENER) ? Role.OPENER : Role.RESPONDER);
  }

  /** Returns a player's wins in this run of rematches, this game included. */
  public int wins(Role role) {
    int earlier = role == Role.OPENER ? seats.openerWins() : seats.responderWins();
    return earlier + (winner().orElse(null) == role ? 1 : 0);
  }

  /** Returns whether a hint, an undo or a start from a given position has helped. */
  boolean isAssisted() {
    return assisted;
  }

  /** Returns this state, marked as helped. */
  public MatchState assisted() {
    return new MatchState(seats, position, true, undone);
  }

  /** Returns this state with other players. */
  public MatchState with(Seats others) {
    return new MatchState(others, position, assisted, undone);
  }

  /** In a replay, seats the player on the side to move and the computer opposite. */
  public MatchState takenOver() {
    Seat.Computer standIn = seats.standIn();
    return standIn == null ? this : with(Seats.of(actor(), new Seat.Human(""), standIn)).assisted();
  }

  /** Places a stone for a player. If that leaves x no legal point, x passes. */
  public Reply play(Role who, Point point) {
    if (!game().isOver() && who != actor()) {
      return Untimely.NOT_YOUR_TURN;
    }
    return options().isEmpty() ? takenOver().after(game().play(point)) : Untimely.CHOICE_DUE;
  }

  /** Makes a Swap2 choice for a player. */
  public Reply choose(Role who, Choice choice) {
    if (!options().contains(choice)) {
      return Untimely.NO_SUCH_CHOICE;
    }
    return who == actor()
        ? at(new Position(game(), swap2().orElseThrow().choose(choice)))
        : Untimely.NOT_YOUR_TURN;
  }

  /** Ends the game against a player, as by resignation, on time or by leaving. */
  public Reply lose(Role loser, Ending ending) {
    return after(game().end(standing(loser).opponent(), ending));
  }

  /** Ends the game as an agreed draw. */
  public Reply agreeDraw() {
    return after(game().end(null, Ending.AGREEMENT));
  }

  /** Goes back to just before a player's latest stone or choice. */
  public Reply takeBack(Role who) {
    return backTo(earlier -> earlier.actor() == who);
  }

  /** Goes back to the last time that a person had to act. A resignation is undone by itself. */
  public Reply undo() {
    return backTo(earlier -> seats.get(earlier.actor()) instanceof Seat.Human);
  }

  /** Brings back what the latest undo took away. */
  public Reply redo() {
    return undone == null
        ? Untimely.NOTHING_TO_REDO
        : new MatchState(seats, undone.position(), assisted, undone.rest());
  }

  /** Returns whether there is anything to redo. */
  public boolean canRedo() {
    return undone != null;
  }

  /** Returns the players with the score as it stands, this game included. */
  public Seats scored() {
    return new Seats(seats.opener(), seats.responder(), wins(Role.OPENER), wins(Role.RESPONDER));
  }

  /** Returns an empty board on the same terms, with the score carried. */
  public MatchState restart() {
    return of(
        Game.start(Math.min(game().size(), Terms.MAX_SIZE), game().rule()),
        swap2().isPresent() ? Swap2.START : null,
        seats.standIn() == null ? scored() : rewind(0).takenOver().seats());
  }

  /** Returns the same as {@link #restart}, with the roles changed. */
  public MatchState rematch() {
    MatchState next = restart();
    return next.with(next.seats.swapped());
  }

  /** Returns the state as it stood after so many moves, before any choice that was then due. */
  public MatchState rewind(int moveCount) {
    Swap2 opening = position.swap2();
    if (opening != null) {
      int made = moveCount <= 3 ? 0 : moveCount <= 5 ? 1 : 2;
      opening = new Swap2(opening.choices().stream().limit(made).toList());
    }
    Game game = game().reopen().rewind(moveCount);
    return at(new Position(game, opening).with(game));
  }

  private Reply backTo(Predicate<Position> isTheirs) {
    Optional<Position> earlier = position.previous();
    while (earlier.isPresent()
        && (!isTheirs.test(earlier.get()) || earlier.get().game().mustPass())) {
      earlier = earlier.get().previous();
    }
    return earlier.isEmpty()
        ? Untimely.NOTHING_TO_UNDO
        : new MatchState(seats, earlier.get(), true, new Undone(position, undone));
  }

  /** Returns a player's side, taking the opener as x until Swap2 has settled it. */
  Stone standing(Role role) {
    return side(role).orElse(role == Role.OPENER ? Stone.X : Stone.O);
  }

  private Reply after(Ruling ruling) {
    return ruling instanceof Refusal refusal
        ? new Denial.Illegal(refusal)
        : at(position.with((Game) ruling));
  }

  private MatchState at(Position next) {
    return new MatchState(seats, next, assisted, null);
  }
}
