package gomoku.match;

import gomoku.engine.Opponent;
import gomoku.engine.Skill;
import java.util.SplittableRandom;

/** Who sits on one side of the board. */
public sealed interface Seat {
  /** Someone at this keyboard, or a {@link Member} of a server. */
  sealed interface Person extends Seat permits Local, Member {
    /** As typed or read, so not yet safe to show. It may be empty. */
    String name();
  }

  /** Whoever is at the keyboard on which the match was started. */
  record Local(String name) implements Person {}

  /**
   * The computer.
   *
   * @param millis the cap on one move
   */
  record Computer(Opponent opponent, long millis) implements Seat {
    public Skill skill() {
      return opponent.skill();
    }

    /** If it is adaptive, the same at a player's rating. */
    public Computer matching(int rating) {
      return skill() instanceof Skill.Rated rated && rated.adaptive()
          ? new Computer(new Opponent(Skill.Rated.matching(rating), opponent.seed()), millis)
          : this;
    }

    /** The next seed follows from the last, so that a whole run of games can be repeated. */
    Computer reseeded() {
      return new Computer(
          new Opponent(skill(), new SplittableRandom(opponent.seed()).nextLong()), millis);
    }
  }
}
