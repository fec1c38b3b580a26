package gomoku.ui.line;

import gomoku.coach.Hint;
import gomoku.coach.Names;
import gomoku.coach.Review;
import gomoku.coach.Threats;
import gomoku.match.MatchState;
import gomoku.rules.Game;
import gomoku.rules.Stone;
import gomoku.rules.Swap2.Stage;
import gomoku.store.StoreException;
import gomoku.ui.Coaching;
import gomoku.ui.Player;
import gomoku.ui.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The commands that ask the coach about the game in hand. */
final class CoachCommands {
  private final Dialogue dialogue;
  private final Sitting sitting;
  private final Player player;
  private @Nullable Advice advice;
  private @Nullable Review review;

  private record Advice(Game game, Hint hint) {}

  CoachCommands(Dialogue dialogue, Sitting sitting, Player player) {
    this.dialogue = dialogue;
    this.sitting = sitting;
    this.player = player;
  }

  List<Command> all() {
    return List.of(
        new Command("hint", "the idea; then, asked again, the point", rest -> hint()),
        new Command("threats", "mark and name what is urgent", rest -> threats()),
        new Command("review", "judge each move, and find where the game turned", rest -> review()),
        new Command("retry", "play again from just before that move", rest -> retry()));
  }

  private void hint() throws StoreException {
    MatchState state = inPlay();
    Game game = state.game();
    if (advice != null && advice.game().equals(game)) {
      sitting.match().noteHint();
      dialogue.say(advice.hint().answer());
      return;
    }
    Hint hint = Dialogue.await(new Coaching(player).hint(game, Words.names(state)));
    advice = new Advice(game, hint);
    sitting.match().noteHint();
    dialogue.say(hint.idea(), "Type hint again for the point.");
  }

  private void threats() throws StoreException {
    MatchState state = inPlay();
    Threats threats = Threats.of(state.game(), Words.names(state));
    if (threats.sentence().isEmpty()) {
      dialogue.say("Nobody has a threat.");
    } else {
      dialogue.say(Diagram.of(state.game(), threats));
      dialogue.say(threats.sentence());
    }
  }

  private MatchState inPlay() throws StoreException {
    MatchState state = sitting.state();
    if (state.game().isOver()) {
      throw new StoreException("The game is over. Type review to see how it went.");
    }
    if (state.stage() != Stage.SETTLED) {
      throw new StoreException("The coach waits until the Swap2 opening is over.");
    }
    return state;
  }

  private void review() throws StoreException {
    Review done = reviewed();
    dialogue.say(done.report());
    done.turningPoint()
        .filter(note -> !sitting.state().rewind(note.number() - 1).isComputersTurn())
        .ifPresent(
            note -> dialogue.say("Type retry to play on from before move " + note.number() + "."));
  }

  private void retry() throws StoreException {
    Review done = reviewed();
    Game before = done.retry().orElseThrow(() -> new StoreException(done.summary()));
    dialogue.say(done.summary());
    sitting.begin(player.matches().playOn(sitting.state(), before.moveCount()));
  }

  private Review reviewed() throws StoreException {
    MatchState state = sitting.state();
    Game game = state.game();
    Names names = Words.names(state);
    if (review != null && review.game().equals(game) && review.names().equals(names)) {
      return review;
    }
    if (game.moveCount() == 0) {
      throw new StoreException("There are no moves to review yet.");
    }
    sitting.match().noteHint();
    dialogue.say("Reviewing " + Words.count(game.moveCount(), "move") + "...");
    Stone mine = state.challengersSide().orElse(null);
    int puzzles = player.store().progress().ownPuzzles().size();
    Review done = Dialogue.await(new Coaching(player).review(game, names, mine, count -> {}));
    review = done;
    int added = player.store().progress().ownPuzzles().size() - puzzles;
    if (added > 0) {
      dialogue.say("Added to your puzzles: " + Words.count(added, "missed win") + ".");
    }
    return done;
  }
}
