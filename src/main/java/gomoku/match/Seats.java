package gomoku.match;

import gomoku.engine.Skill;
import gomoku.rules.Swap2.Role;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The two players. Without Swap2 the opener holds x.
 *
 * @param openerWins games that the opener won earlier in this run of rematches
 * @param responderWins the same for the responder
 * @param standIn set while other people's finished game is being replayed: it takes the other seat
 *     as soon as the player places a stone
 */
public record Seats(
    Seat opener,
    Seat responder,
    int openerWins,
    int responderWins,
    Seat.@Nullable Computer standIn) {
  /** Seats two players with their score. */
  public Seats(Seat opener, Seat responder, int openerWins, int responderWins) {
    this(opener, responder, openerWins, responderWins, null);
  }

  /** Seats two players who have no score yet. */
  public Seats(Seat opener, Seat responder) {
    this(opener, responder, 0, 0);
  }

  /** Seats one player in a role, and the other opposite. */
  public static Seats of(Role role, Seat seat, Seat other) {
    return role == Role.OPENER ? new Seats(seat, other) : new Seats(other, seat);
  }

  /** Returns the role opposite. */
  public static Role other(Role role) {
    return role == Role.OPENER ? Role.RESPONDER : Role.OPENER;
  }

  /** Returns who has a role. */
  public Seat get(Role role) {
    return role == Role.OPENER ? opener : responder;
  }

  /** Returns the players with their roles changed. Each keeps their score. */
  public Seats swapped() {
    return new Seats(
        /* opener= */ responder,
        /* responder= */ opener,
        /* openerWins= */ responderWins,
        /* responderWins= */ openerWins);
  }

  /** Returns these seats with the computer, if it plays, changed. */
  public Seats withComputer(UnaryOperator<Seat.Computer> change) {
    UnaryOperator<Seat> each = seat -> seat instanceof Seat.Computer it ? change.apply(it) : seat;
    return new Seats(each.apply(opener), each.apply(responder), openerWins, responderWins, standIn);
  }

  /** Returns the computer, if it plays. */
  public Optional<Seat.Computer> computer() {
    return (opener instanceof Seat.Computer ? opener : responder) instanceof Seat.Computer computer
        ? Optional.of(computer)
        : Optional.empty();
  }

  /** Returns the computer's level; empty for two people, or a computer held to a depth. */
  public OptionalInt level() {
    return computer().map(Seat.Computer::skill).orElse(null) instanceof Skill.Level level
        ? OptionalInt.of(level.number())
        : OptionalInt.empty();
  }

  /** Returns the role of the person who faces the computer; empty when two people play. */
  public Optional<Role> challenger() {
    return computer().map(it -> opener instanceof Seat.Computer ? Role.RESPONDER : Role.OPENER);
  }
}
