package gomoku.match;

import gomoku.engine.Opponent;
import gomoku.engine.Skill;

/** Who sits on one side of the board. */
public sealed interface Seat {
  /**
   * A person.
   *
   * @param name as typed or read, so not yet safe to show; empty for whoever is at the keyboard
   */
  record Human(String name) implements Seat {}

  /**
   * The computer.
   *
   * @param millis the cap on one move
   */
  record Computer(Opponent opponent, long millis) implements Seat {
    /** Returns how well it plays. */
    public Skill skill() {
      return opponent.skill();
    }
  }
}
