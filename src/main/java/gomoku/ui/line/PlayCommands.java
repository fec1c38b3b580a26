package gomoku.ui.line;

import gomoku.coach.Phrases;
import gomoku.match.MatchState;
import gomoku.rules.Move;
import gomoku.store.StoreException;
import gomoku.ui.Matches;
import gomoku.ui.Player;
import gomoku.ui.Typed;
import gomoku.ui.TypedTerms;
import gomoku.ui.Words;
import java.util.ArrayList;
import java.util.List;

/** The commands that move through a game, and on to the next one. */
final class PlayCommands {
  private final Dialogue dialogue;
  private final Sitting sitting;
  private final Matches matches;

  PlayCommands(Dialogue dialogue, Sitting sitting, Player player) {
    this.dialogue = dialogue;
    this.sitting = sitting;
    this.matches = player.matches();
  }

  List<Command> all() {
    return List.of(
        new Command(
            "undo", "take back your last move", rest -> sitting.report(sitting.match().undo())),
        new Command("redo", "play it again", rest -> sitting.report(sitting.match().redo())),
        new Command("board [N]", "show the board, now or after N moves", this::board),
        new Command("moves", "list the moves", rest -> moves()),
        new Command("from N", "play on from after N moves, as a new game", this::playOn),
        new Command(
            "resign", "give up this game", rest -> sitting.report(sitting.match().resign())),
        new Command("new [TERMS]", "start again: new level 5 size 19 renju swap2", this::restart),
        new Command(
            "rematch",
            "start again with the sides changed",
            rest -> sitting.begin(matches.rematch(sitting.state()))));
  }

  private void board(String rest) throws StoreException {
    MatchState state = sitting.state();
    if (rest.isEmpty()) {
      sitting.show(state, "");
      return;
    }
    int count = moveCount(rest);
    dialogue.say(Diagram.of(state.game().rewind(count)));
    dialogue.say(
        "After " + count + " of " + Words.count(state.game().moveCount(), "move") + ".",
        "To play on from here, type from " + count + ".");
  }

  private void moves() {
    List<String> moves = new ArrayList<>();
    for (Move move : sitting.state().game().moves()) {

      moves.add((moves.size() + 1) + " " + move.side() + " " + Phrases.move(move));
    }
    dialogue.say(moves.isEmpty() ? "No moves yet." : String.join(", ", moves) + ".");
  }

  private void playOn(String rest) throws StoreException {
    sitting.begin(matches.playOn(sitting.state(), moveCount(rest)));
  }

  private void restart(String rest) throws StoreException {
    MatchState state = sitting.state();
    sitting.begin(
        rest.isEmpty() ? matches.restart(state) : matches.start(TypedTerms.of(rest, state)));
  }

  private int moveCount(String typed) throws StoreException {
    return Typed.number(typed, 0, sitting.state().game().moveCount(), "The number of moves");
  }
}
