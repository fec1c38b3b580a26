package gomoku.tools.train;

import gomoku.engine.board.Position;
import java.util.Optional;

/** A part of the weights that is fitted on its own. */
interface Model {
  /** The example in a position that is neither won at a glance nor down to a forced block. */
  Optional<Example> example(Position position, int best, double result);

  /** The loss on an example, in nats; when learning, its gradient is added to the batch. */
  double loss(Example example, boolean learning);

  /** Learns from the batch. */
  void step(float rate, int batch, int examples);

  /** Writes this model's weights into the engine's array. */
  void export(short[] values);
}
