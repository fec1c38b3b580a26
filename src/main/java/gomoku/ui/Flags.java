package gomoku.ui;

import gomoku.engine.Skill;
import gomoku.match.Terms;
import gomoku.rules.Rule;
import org.jspecify.annotations.Nullable;

/**
 * What the player asked for on the command line; null where they did not say.
 *
 * @param millis the cap on one move of the computer's
 */
public record Flags(
    @Nullable Integer size,
    @Nullable Rule rule,
    boolean swap2,
    @Nullable Skill skill,
    boolean twoPlayers,
    Terms.@Nullable First first,
    @Nullable Long millis,
    @Nullable Long seed,
    boolean noMouse) {
  /** No flags at all. */
  public static final Flags NONE =
      new Flags(null, null, false, null, false, null, null, null, false);

  /** Returns whether any flag describes a game, which should then start at once. */
  public boolean describeAGame() {
    return size != null
        || rule != null
        || swap2
        || skill != null
        || twoPlayers
        || first != null
        || millis != null
        || seed != null;
  }

  /** Returns the game described, with the documented defaults for the rest. */
  public Terms terms() {
    Terms usual = Terms.DEFAULT;
    return new Terms(
        size == null ? usual.size() : size,
        rule == null ? usual.rule() : rule,
        swap2,
        twoPlayers || skill != null ? skill : usual.skill(),
        first == null ? usual.first() : first);
  }
}
