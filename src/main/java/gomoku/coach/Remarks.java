package gomoku.coach;

import gomoku.rules.Game;
import gomoku.rules.Outcome;
import gomoku.rules.Stone;
import gomoku.shape.Shape;
import gomoku.shape.Shapes;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * What an opponent says. Each remark is true of the board, and none claims a win, since a remark
 * rests on no search. They fit a panel 32 columns wide.
 */
public final class Remarks {
  private static final double EVERYDAY = 0.35;

  private Remarks() {}

  /** Returns a remark, now and then, after the speaker's move or at the end of the game. */
  public static Optional<String> on(Game game, Stone speaker, long seed) {
    SplittableRandom random = new SplittableRandom(seed * 1009 + game.moveCount());
    List<String> choices =
        game.outcome()
            .map(outcome -> atTheEnd(outcome, speaker))
            .orElseGet(() -> inPlay(game, speaker, random.nextDouble() < EVERYDAY));
    return choices.isEmpty()
        ? Optional.empty()
        : Optional.of(choices.get(random.nextInt(choices.size())));
  }

  private static List<String> atTheEnd(Outcome outcome, Stone speaker) {
    if (outcome.winner() == null) {
      return List.of("A draw. Neither of us gave way.");
    }
    if (outcome.ending() != Outcome.Ending.FIVE) {
      return List.of("Thank you for the game.");
    }
    return outcome.winner() == speaker
        ? List.of("Five! Want to see how?", "Got you! Another game?", "That makes five for me.")
        : List.of("Five! Well played.", "You got me. Again?", "That's five. Nicely done.");
  }

  private static List<String> inPlay(Game game, Stone speaker, boolean chatty) {
    Optional<Effect> last = Effect.ofLast(game).filter(effect -> effect.side() == speaker);
    if (last.isEmpty()) {
      return List.of();
    }
    Effect effect = last.orElseThrow();
    if (!Shapes.of(game).making(Shape.FIVE, speaker.opponent()).isEmpty()) {
      return List.of("Oh no. I can't block them all.", "Oh. That was one too many.");
    }
    if (effect.ignored().isPresent()) {
      // It has overlooked a three, so it has nothing to say about it.
      return List.of();
    }
    if (effect.made() == Shape.OPEN_FOUR) {
      return List.of("Four, and open at both ends!", "An open four. Pick an end.");
    }
    if (effect.made().isFork()) {
      return List.of("Two threats with one stone!", "Look: " + effect.made().phrase() + ".");
    }
    return chatty ? everyday(effect) : List.of();
  }

  private static List<String> everyday(Effect effect) {
    boolean attacks = effect.made().atLeast(Shape.OPEN_THREE);
    if (effect.blocked().isPresent()) {
      String noun = effect.blocked().orElseThrow().noun();
      return attacks
          ? List.of("A block that also attacks!")
          : List.of("I saw that " + noun + ".", "Nice " + noun + ". Blocked!");
    }
    if (effect.denied().isFork()) {
      return List.of("You had a fork coming there.", "No fork for you there.");
    }
    return attacks ? List.of("Careful. I have " + effect.made().phrase() + ".") : List.of();
  }
}
