package gomoku.coach;

import java.util.List;

/**
 * How a level is introduced to the player.
 *
 * @param style one word
 * @param description one sentence, true of its play
 */
public record Persona(int level, String name, String style, String description) {
  /** The eight opponents, easiest first. */
  public static final List<Persona> ALL =
      List.of(
          new Persona(1, "Chick", "dreamy", "Chick builds little lines and often overlooks yours."),
          new Persona(2, "Rabbit", "jumpy", "Rabbit chases your last move and can miss diagonals."),
          new Persona(3, "Fox", "bold", "Fox loves to attack and often misses split threes."),
          new Persona(4, "Badger", "stubborn", "Badger blocks your threes but walks into forks."),
          new Persona(5, "Owl", "watchful", "Owl sees forks, but can miss what is far away."),
          new Persona(6, "Wolf", "hungry", "Wolf hunts forced wins, but weighs only a few moves."),
          new Persona(7, "Tiger", "exact", "Tiger reads well ahead and has no blind spot."),
          new Persona(8, "Dragon", "merciless", "Dragon is the full engine, with all its time."));

  /** Returns the opponent at a level from 1 to 8. */
  public static Persona of(int level) {
    return ALL.get(level - 1);
  }
}
