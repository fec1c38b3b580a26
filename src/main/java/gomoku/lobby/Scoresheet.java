package gomoku.lobby;

import gomoku.match.MatchRecord;
import gomoku.match.MatchState;
import gomoku.match.Seat;
import gomoku.match.Seats;
import gomoku.record.Format;
import gomoku.rules.Game;
import gomoku.rules.Swap2;
import gomoku.rules.Swap2.Role;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * All that it takes to resume one game between two members.
 *
 * @param id names its file
 * @param clocks null for a game without clocks
 * @param listed whether anyone may watch
 */
public record Scoresheet(
    String id,
    MatchState match,
    Member opener,
    Member responder,
    @Nullable Clocks clocks,
    boolean listed) {
  static Scoresheet begin(Conditions conditions, Member opener, Member responder, boolean listed) {
    MatchState match =
        MatchState.of(
            Game.start(conditions.size(), conditions.rule()),
            conditions.swap2() ? Swap2.START : null,
            new Seats(new Seat.Human(opener.label()), new Seat.Human(responder.label())));
    Clocks clocks = conditions.clock() == null ? null : Clocks.set(conditions.clock());
    return new Scoresheet(UUID.randomUUID().toString(), match, opener, responder, clocks, listed);
  }

  /** Returns who has a role. */
  public Member member(Role role) {
    return role == Role.OPENER ? opener : responder;
  }

  /** Returns the role of a member who plays in this game. */
  public Optional<Role> role(Member member) {
    if (opener.is(member)) {
      return Optional.of(Role.OPENER);
    }
    return responder.is(member) ? Optional.of(Role.RESPONDER) : Optional.empty();
  }

  /** Returns what is being played. */
  public Conditions conditions() {
    Game game = match.game();
    return new Conditions(
        game.size(),
        game.rule(),
        match.swap2().isPresent(),
        clocks == null ? null : clocks.control());
  }

  /** Returns whether the game has ended. */
  public boolean isOver() {
    return match.game().isOver();
  }

  /** Returns the game as its players may have it: with their names, and nothing of their keys. */
  public String sgf() {
    return Format.sgf(MatchRecord.write(match));
  }

  Scoresheet with(MatchState next) {
    return new Scoresheet(id, next, opener, responder, clocks, listed);
  }

  /** Returns the sheet after the player to act has placed a stone or made a choice. */
  Scoresheet afterStep(MatchState next) {
    // Swap2 gives one player several steps in a row, which are one turn on the clock.
    boolean turnEnded = next.actor() != match.actor();
    Clocks later = clocks != null && turnEnded ? clocks.withIncrement(match.actor()) : clocks;
    return new Scoresheet(id, next, opener, responder, later, listed);
  }

  /** Returns the sheet with the clock of the player to act running, or with both stopped. */
  Scoresheet timed(boolean running, long now) {
    Role role = running && !isOver() ? match.actor() : null;
    Clocks later = clocks == null ? null : clocks.run(role, now);
    return new Scoresheet(id, match, opener, responder, later, listed);
  }

  Scoresheet rematch() {
    return begin(conditions(), member(Role.RESPONDER), member(Role.OPENER), listed)
        .with(match.rematch());
  }
}
