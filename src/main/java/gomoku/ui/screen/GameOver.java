package gomoku.ui.screen;

import gomoku.coach.Review;
import gomoku.engine.Skill;
import gomoku.match.MatchState;
import gomoku.match.Terms;
import gomoku.rules.Game;
import gomoku.rules.Swap2.Role;
import gomoku.store.Setting;
import gomoku.ui.Status;
import gomoku.ui.Words;
import gomoku.ui.screen.kit.Action;
import gomoku.ui.screen.kit.GameView;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Menu;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** What is on offer once a game has ended. After a loss, finding out why comes first. */
record GameOver(Navigator navigator, MatchState state, GameActions actions, Inquest inquest) {
  void describe(GameView view, Menu menu) {
    String verdict = inquest.review().map(Review::summary).orElse(inquest.progress());
    view.menu(heading(), menu, choices());
    if (verdict.isEmpty()) {
      view.moves(state.game(), actions::browse);
    } else {
      view.text("Where it turned", verdict);
    }
  }

  private String heading() {
    if (isLost()) {
      return "You lost";
    }
    return state.winner().map(role -> Words.name(state, role) + " won").orElse("A draw");
  }

  Ink ink() {
    return state.winner().isPresent() && !isLost() ? Ink.GOOD : Ink.STRONG;
  }

  String suggestion() {
    return Status.suggestion(state, navigator.store().progress()).orElse("");
  }

  private List<Action> choices() {
    List<Action> choices = new ArrayList<>();
    if (isLost()) {
      choices.add(Action.of("R[E]view: see why", actions::review));
      retry().ifPresent(choices::add);
    }
    choices.add(Action.of("[N] Rematch", actions::newGame));
    suggestedLevel()
        .ifPresent(
            level ->
                choices.add(
                    Action.of("[P]lay " + Words.name(new Skill.Level(level)), () -> play(level))));
    if (!isLost()) {
      choices.add(Action.of("R[E]view the game", actions::review));
    }
    choices.add(Action.of("[B]rowse the moves", actions::browse));
    choices.add(Action.of("[M]enu", navigator.window()::home));
    return choices;
  }

  private Optional<Action> retry() {
    Review review = inquest.review().orElse(null);
    return review == null
        ? Optional.of(Action.of("Retr[Y]", actions::retry))
        : review
            .turningPoint()
            .map(note -> Action.of("Retr[Y] move " + note.number(), actions::retry));
  }

  private boolean isLost() {
    Role player = state.seats().challenger().orElse(null);
    return player != null && state.winner().filter(role -> role != player).isPresent();
  }

  private OptionalInt suggestedLevel() {
    OptionalInt level = state.seats().level();
    return level.isPresent() ? navigator.store().progress().suggestion(level.getAsInt()) : level;
  }

  private void play(int level) {
    Game game = state.game();
    navigator.store().set(Setting.LEVEL, level);
    Terms terms =
        new Terms(
            Math.min(game.size(), Terms.MAX_SIZE),
            game.rule(),
            state.swap2().isPresent(),
            new Skill.Level(level),
            Terms.First.HUMAN);
    navigator.play(navigator.player().matches().start(terms));
  }
}
