package gomoku.ui;

import gomoku.engine.Skill;
import gomoku.match.Terms;
import gomoku.match.TimeControl;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the player asked for on the command line.
 *
 * @param terms the game described, with the documented defaults for the rest
 * @param given the terms that a flag named. Two players count as a level.
 * @param millis the cap on one move of the computer's; null, like the seed, if not given
 * @param game which game of a collection to load, counted from 1
 * @param theme null if the setting holds
 */
public record Flags(
    Terms terms,
    Set<TermField> given,
    @Nullable Long millis,
    @Nullable Long seed,
    int game,
    boolean noMouse,
    @Nullable String theme) {
  public static final Flags NONE = new Flags(Terms.DEFAULT, Set.of(), null, null, 1, false);

  public Flags(
      Terms terms,
      Set<TermField> given,
      @Nullable Long millis,
      @Nullable Long seed,
      int game,
      boolean noMouse) {
    this(terms, given, millis, seed, game, noMouse, null);
  }

  public Flags withDisplay(boolean withoutMouse, @Nullable String inTheme) {
    return new Flags(terms, given, millis, seed, game, withoutMouse, inTheme);
  }

  public Flags withClock(TimeControl clock) {
    return new Flags(terms.withClock(clock), given, millis, seed, game, noMouse, theme);
  }

  /** Whether any flag describes a game, which should then start at once. */
  public boolean describeAGame() {
    return !given.isEmpty() || millis != null || seed != null;
  }

  /** What a challenge in the lobby offers until the player changes it. */
  public Terms challenge() {
    return terms
        .withSkill(null)
        .withClock((given.contains(TermField.CLOCK) ? terms : Terms.CHALLENGE).clock());
  }

  /** These flags, as if they had named an opponent. */
  public Flags against(Skill opponent) {
    Set<TermField> named = new HashSet<>(given);
    named.add(TermField.LEVEL);
    return new Flags(terms.withSkill(opponent), named, millis, seed, game, noMouse, theme);
  }

  public boolean nameAnOpponent() {
    return given.contains(TermField.LEVEL) || given.contains(TermField.DEPTH);
  }
}
