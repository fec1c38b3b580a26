package gomoku.match;

import gomoku.rules.Game;
import gomoku.rules.Stone;
import gomoku.rules.Swap2;
import gomoku.rules.Swap2.Choice;
import gomoku.rules.Swap2.Role;
import gomoku.rules.Swap2.Stage;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The stones and the Swap2 choices so far, which together say who has to do what.
 *
 * @param swap2 null when the game opens in the ordinary way
 */
record Position(Game game, @Nullable Swap2 swap2) {
  Stage stage() {
    return swap2 == null ? Stage.SETTLED : swap2.stage(game.moveCount());
  }

  List<Choice> options() {
    return swap2 == null || game.isOver() ? List.of() : swap2.options(game.moveCount());
  }

  Role actor() {
    return swap2 == null ? holder(game.toMove()).orElseThrow() : swap2.actor(game);
  }

  Optional<Role> holder(Stone side) {
    return swap2 == null
        ? Optional.of(side == Stone.X ? Role.OPENER : Role.RESPONDER)
        : swap2.holder(side);
  }

  /** Returns the position with this game in it, after the pass that Renju may force on x. */
  Position with(Game next) {
    return new Position(next.mustPass() ? next.pass().orElseThrow() : next, swap2);
  }

  /** Returns the position before the latest stone, pass, choice or resignation. */
  Optional<Position> previous() {
    Game played = game.reopen();
    if (game.isOver() && !played.isOver()) {
      return Optional.of(new Position(played, swap2));
    }
    int moves = game.moveCount();
    if (swap2 != null && !swap2.choices().isEmpty()) {
      Swap2 earlier = new Swap2(swap2.choices().subList(0, swap2.choices().size() - 1));
      if (earlier.options(moves - 1).isEmpty()) {
        return Optional.of(new Position(game, earlier));
      }
    }
    return moves == 0 ? Optional.empty() : Optional.of(new Position(game.rewind(moves - 1), swap2));
  }
}
