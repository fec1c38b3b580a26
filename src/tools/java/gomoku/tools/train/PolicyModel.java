package gomoku.tools.train;

import static gomoku.engine.eval.Policy.TERMS;

import gomoku.engine.board.Candidates;
import gomoku.engine.board.Cells;
import gomoku.engine.board.Position;
import gomoku.engine.eval.Layout;
import gomoku.engine.eval.Policy;
import gomoku.engine.pattern.Combinations;
import gomoku.engine.pattern.Shapes;
import java.util.Optional;

/** The move order: a softmax over the candidates, fitted to the move that the search chose. */
final class PolicyModel implements Model {
  private final Parameters parameters = new Parameters();
  private final int[] cells = new int[Cells.COUNT];
  private final float[] odds = new float[Cells.COUNT];

  PolicyModel() {
    for (int seat = 0; seat < Layout.SEATS; seat++) {
      addPolicy(seat, false);
      addPolicy(seat, true);
    }
    parameters.seal();
  }

  @Override
  public Optional<Example> example(Position position, int best, double result) {
    Candidates candidates = new Candidates(position);
    int listed = candidates.list(cells, 0);
    int count = 0;
    int chosen = -1;
    for (int index = 0; index < listed; index++) {
      if (!position.isForbidden(cells[index])) {
        chosen = cells[index] == best ? count : chosen;
        cells[count++] = cells[index];
      }
    }
    if (chosen < 0 || count == 1) {
      return Optional.empty();
    }
    char[] terms = new char[count * TERMS];
    for (int index = 0; index < count; index++) {
      Policy.terms(position, cells[index], terms, index * TERMS);
    }
    int seat = Layout.seat(position.rule(), position.side());
    return Optional.of(new Example(seat, candidates.isThreatened() ? 1 : 0, terms, chosen));
  }

  @Override
  public double loss(Example example, boolean learning) {
    int start = Layout.policy(example.seat(), example.variant() == 1);
    char[] terms = example.terms();
    int count = terms.length / TERMS;
    float total = 0;
    for (int move = 0; move < count; move++) {
      float score = 0;
      for (int term = 0; term < TERMS; term++) {
        score += parameters.weights[start + terms[move * TERMS + term]];
      }
      odds[move] = (float) Math.exp(score);
      total += odds[move];
    }
    int chosen = (int) example.target();
    for (int move = 0; learning && move < count; move++) {
      float slope = odds[move] / total - (move == chosen ? 1 : 0);
      for (int term = 0; term < TERMS; term++) {
        parameters.gradients[start + terms[move * TERMS + term]] += slope;
      }
    }
    return -Math.log(odds[chosen] / total);
  }

  @Override
  public void step(float rate, int batch, int examples) {
    parameters.step(0.02f * rate, batch, examples);
  }

  @Override
  public void export(short[] values) {
    parameters.export(Layout.policy(0, false), Layout.SIZE, Layout.POLICY_SCALE, values);
  }

  private void addPolicy(int seat, boolean threatened) {
    int start = Layout.policy(seat, threatened);
    for (int combination = 0; combination < Combinations.COUNT; combination++) {
      int ours = start + combination;
      Classes.addCombination(parameters, ours, combination, seat, "ours" + threatened, 0.1, 0.3);
      int theirs = ours + Layout.THEIRS;
      Classes.addCombination(
          parameters, theirs, combination, seat, "theirs" + threatened, 0.07, 0.3);
    }
    for (int shape = 0; shape < Shapes.COUNT; shape++) {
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
