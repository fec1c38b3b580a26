package gomoku.match;

import gomoku.engine.Opponent;
import gomoku.engine.Skill;
import gomoku.rules.Board;
import gomoku.rules.Game;
import gomoku.rules.Rule;
import gomoku.rules.Swap2;
import gomoku.rules.Swap2.Role;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * What a new game is to be, as flags or the menu describe it.
 *
 * @param skill the computer's; null for two people
 * @param first who holds x, or opens under Swap2
 */
public record Terms(int size, Rule rule, boolean swap2, @Nullable Skill skill, First first) {
  /** The largest board for a new game. */
  public static final int MAX_SIZE = 19;

  /** The opponent when none is asked for. */
  public static final Skill DEFAULT_SKILL = new Skill.Level(3);

  /** The cap on one move of the computer's when none is asked for, in milliseconds. */
  public static final long DEFAULT_MILLIS = 3000;

  /** The documented defaults. */
  public static final Terms DEFAULT =
      new Terms(Board.DEFAULT_SIZE, Rule.FREESTYLE, false, DEFAULT_SKILL, First.HUMAN);

  /** Who begins. */
  public enum First {
    /** The player. */
    HUMAN,
    /** The computer. */
    AI,
    /** Either, by the toss of a coin. */
    RANDOM
  }

  /** Returns the empty board with its players. The seed tosses the coin and varies the computer. */
  public MatchState begin(Seat.Human player, long seed, long millis) {
    Seats seats = new Seats(new Seat.Human(""), new Seat.Human(""));
    if (skill != null) {
      boolean opens =
          first == First.RANDOM ? new SplittableRandom(seed).nextBoolean() : first == First.HUMAN;
      Seat computer = new Seat.Computer(new Opponent(skill, seed), millis);
      seats = Seats.of(opens ? Role.OPENER : Role.RESPONDER, player, computer);
    }
    return MatchState.of(Game.start(size, rule), swap2 ? Swap2.START : null, seats);
  }
}
