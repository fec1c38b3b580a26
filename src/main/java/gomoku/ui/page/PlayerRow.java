package gomoku.ui.page;

import gomoku.rules.Role;
import gomoku.rules.Stone;
import gomoku.ui.words.PlayerNames;
import org.jspecify.annotations.Nullable;

/**
 * A player, as a page with a board names them.
 *
 * @param side null until the opening has settled it
 * @param strength follows the name if there is room
 * @param detail such as a score or a clock
 */
public record PlayerRow(
    @Nullable Stone side, String name, String strength, String detail, boolean toMove) {
  /** One of the two in a match. */
  public static PlayerRow of(PlayerNames names, Role role, String detail, boolean toMove) {
    Stone side = names.state().side(role).orElse(null);
    return new PlayerRow(side, names.name(role), names.strength(role), detail, toMove);
  }
}
