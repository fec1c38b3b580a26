package gomoku.tools.train;

import gomoku.engine.board.Cells;
import gomoku.engine.board.Position;
import gomoku.engine.eval.Layout;
import gomoku.engine.pattern.Threat;
import gomoku.tools.selfplay.PlayedGame;
import gomoku.tools.selfplay.PlayedGame.Turn;
import java.util.ArrayList;
import java.util.List;

/** Turns games into examples. Whole games are held out, since a game's positions are alike. */
record Examples(List<Example> training, List<Example> heldOut) {
  private static final int HOLD_OUT_ONE_IN = 25;

  /** How much of a position's target comes from the later course of the game. */
  private static final double HINDSIGHT = 0.75;

  static Examples of(List<PlayedGame> games, Model model) {
    Examples examples = new Examples(new ArrayList<>(), new ArrayList<>());
    Position position = new Position();
    for (int number = 0; number < games.size(); number++) {
      List<Example> into = number % HOLD_OUT_ONE_IN == 0 ? examples.heldOut : examples.training;
      List<Turn> turns = games.get(number).turns();
      double[] results = results(turns);
      position.load(games.get(number).opening());
      for (int index = 0; index < turns.size(); index++) {
        if (isQuiet(position)) {
          int best = Cells.of(turns.get(index).best());
          model.example(position, best, results[index]).ifPresent(into::add);
        }
        position.play(Cells.of(turns.get(index).played()));
      }
    }
    return examples;
  }

  /** Blends each score with those after it, as far as the game kept to the best moves. */
  static double[] results(List<Turn> turns) {
    double[] results = new double[turns.size()];
    for (int index = turns.size() - 1; index >= 0; index--) {
      Turn turn = turns.get(index);
      double own = 1 / (1 + Math.exp(-turn.score() / (double) Layout.SCORE_SCALE));
      boolean followed = index + 1 < turns.size() && turn.played().equals(turn.best());
      results[index] = followed ? own + HINDSIGHT * (1 - results[index + 1] - own) : own;
    }
    return results;
  }

  private static boolean isQuiet(Position position) {
    int us = position.side();
    return !position.threats().has(us, Threat.FIVE)
        && !position.threats().has(us ^ 1, Threat.FIVE)
        && !position.threats().has(us, Threat.OPEN_FOUR);
  }
}
