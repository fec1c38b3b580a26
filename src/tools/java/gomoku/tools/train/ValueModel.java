package gomoku.tools.train;

import gomoku.engine.board.Cells;
import gomoku.engine.board.Position;
import gomoku.engine.eval.Layout;
import gomoku.engine.pattern.Combinations;
import gomoku.engine.pattern.Pattern;
import gomoku.engine.pattern.Patterns;
import gomoku.engine.pattern.Shapes;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The value: the table, and the network if there is one, fitted together by logistic regression.
 */
final class ValueModel implements Model {
  /** A point's terms: four shapes, then the table's weights for us and for them. */
  static final int TERMS = 6;

  private final Parameters parameters = new Parameters();
  private final @Nullable Network network;
  private final int[] cells = new int[Cells.COUNT];
  private final boolean[] hasStone = new boolean[Shapes.COUNT];

  ValueModel(boolean withNetwork) {
    for (int seat = 0; seat < Layout.SEATS; seat++) {
      addTable(seat);
    }
    network = withNetwork ? new Network(parameters) : null;
    parameters.seal();
    for (int shape = 0; shape < Shapes.COUNT; shape++) {
      hasStone[shape] = Shapes.hasStone(shape);
    }
  }

  /** A point with no stone on its lines is worth nothing, so the board's size does not matter. */
  @Override
  public Optional<Example> example(Position position, int best, double result) {
    int count = position.stones().listFar(cells, position.stones().listNear(cells, 0));
    char[] terms = new char[count * TERMS];
    int end = 0;
    for (int index = 0; index < count; index++) {
      boolean matters = false;
      for (int direction = 0; direction < 4; direction++) {
        terms[end + direction] = (char) Shapes.along(position.shapes(cells[index]), direction);
        matters |= hasStone[terms[end + direction]];
      }
      int summaries = Integer.rotateRight(position.summaries(cells[index]), 16 * position.side());
      terms[end + 4] = (char) (summaries & Patterns.COMBINATION_BITS);
      terms[end + 5] = (char) (Layout.THEIRS + (summaries >>> 16 & Patterns.COMBINATION_BITS));
      end += matters ? TERMS : 0;
    }
    int seat = Layout.seat(position.rule(), position.side());
    return Optional.of(
        new Example(seat, position.side(), Arrays.copyOf(terms, end), (float) result));
  }

  @Override
  public double loss(Example example, boolean learning) {
    int table = Layout.table(example.seat());
    char[] terms = example.terms();
    float logit = parameters.weights[table + Layout.TEMPO];
    for (int at = 0; at < terms.length; at += TERMS) {
      logit +=
          parameters.weights[table + terms[at + 4]] + parameters.weights[table + terms[at + 5]];
    }
    logit += network == null ? 0 : network.forward(example);
    if (learning) {
      float slope = (float) (1 / (1 + Math.exp(-logit))) - example.target();
      parameters.gradients[table + Layout.TEMPO] += slope;
      for (int at = 0; at < terms.length; at += TERMS) {
        parameters.gradients[table + terms[at + 4]] += slope;
        parameters.gradients[table + terms[at + 5]] += slope;
      }
      if (network != null) {
        network.backward(example, slope);
      }
    }
    return Math.log1p(Math.exp(logit)) - example.target() * logit;
  }

  @Override
  public void step(float rate, int batch, int examples) {
    parameters.step(0.003f * rate, batch, examples);
    if (network != null) {
      network.settle();
    }
  }

  @Override
  public void export(short[] values) {
    parameters.export(Layout.row(0), Layout.head(0), Layout.CLIP, values);
    parameters.export(Layout.head(0), Layout.table(0), Layout.HEAD_SCALE, values);
    int scale = Layout.SCORE_SCALE * Layout.TABLE_SCALE;
    parameters.export(Layout.table(0), Layout.table(Layout.SEATS), scale, values);
  }

  private void addTable(int seat) {
    int table = Layout.table(seat);
    for (int combination = 0; combination < Combinations.COUNT; combination++) {
      if (Pattern.along(Combinations.patterns(combination), 3) > Pattern.OPEN_ONE) {
        int ours = table + combination;
        Classes.addCombination(parameters, ours, combination, seat, "ours", 0.004, 0.1);
        Classes.addCombination(
            parameters, ours + Layout.THEIRS, combination, seat, "theirs", -0.003, 0.1);
      }
    }
    parameters.add(table + Layout.TEMPO, 1, "tempo");
    parameters.add(table + Layout.TEMPO, 1, seat, "tempo");
  }
}
