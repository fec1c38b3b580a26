package gomoku.tools.train;

import static gomoku.engine.eval.Policy.TERMS;

import gomoku.engine.board.Cells;
import gomoku.engine.board.Position;
import gomoku.engine.eval.Layout;
import gomoku.engine.eval.Policy;
import gomoku.engine.pattern.Combinations;
import gomoku.engine.pattern.ShapeIndex;

/** The policy's first score, which is a sum of terms, for the moves of one position. */
final class TermModel {
  final Parameters parameters;

  private final char[] terms = new char[Cells.COUNT * TERMS];

  TermModel(FloatKernel kernel) {
    parameters = new Parameters(Layout.policy(0), Layout.NETWORK, 1, kernel);
    for (int seat = 0; seat < Layout.SEATS; seat++) {
      addPolicy(seat, false);
      addPolicy(seat, true);
    }
  }

  /** Scores a cell by the policy that starts at {@code start}, and notes it as a numbered move. */
  float score(Position position, int cell, int move, int start) {
    Policy.terms(position, cell, terms, move * TERMS);
    float score = 0;
    for (int term = 0; term < TERMS; term++) {
      score += parameters.weights[start + terms[move * TERMS + term]];
    }
    return score;
  }

  void learn(int move, int start, float slope) {
    for (int term = 0; term < TERMS; term++) {
      parameters.gradients[start + terms[move * TERMS + term]] += slope;
    }
  }

  private void addPolicy(int seat, boolean threatened) {
    int start = Layout.policy(2 * seat + (threatened ? 1 : 0));
    for (int combination = 0; combination < Combinations.COUNT; combination++) {
      int ours = start + combination;
      Classes.addCombination(parameters, ours, combination, seat, "ours" + threatened, 0.1, 0.3);
      int theirs = ours + Layout.THEIRS;
      Classes.addCombination(
          parameters, theirs, combination, seat, "theirs" + threatened, 0.07, 0.3);
    }
    for (int shape = 0; shape < ShapeIndex.COUNT; shape++) {
      int weight = start + Layout.SHAPES + shape;
      parameters.add(
          weight, 0.5, threatened, "pair", Classes.pattern(shape, 0), Classes.pattern(shape, 1));
      parameters.add(weight, 0.25, threatened, "shape", shape);
      parameters.add(weight, 0.07, threatened, seat, "shape", shape);
    }
    for (int term = Layout.FROM_LAST; term < Layout.POLICY_SIZE; term++) {
      parameters.add(start + term, 1, threatened, "offset", term);
    }
  }
}
