package gomoku.tools.kernels;

import gomoku.engine.board.Cells;
import gomoku.engine.board.Position;
import gomoku.engine.eval.Evaluator;
import gomoku.engine.eval.Kernels;
import gomoku.engine.eval.Weights;
import gomoku.record.RecordException;
import gomoku.record.RecordReader;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One move, its value and its undoing, over the candidates of a middle game. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 4, time = 1)
@Fork(value = 1, jvmArgsAppend = "--add-exports=java.base/jdk.internal.module=ALL-UNNAMED")
public class KernelBenchmark {
  private final Position position = new Position();
  private final Evaluator scalar = new Evaluator(position, Weights.shipped());
  private final Evaluator vector = new Evaluator(position, Weights.shipped());
  private final int[] cells = new int[Cells.COUNT];
  private int count;
  private int next;

  /** Loads the position. */
  @Setup
  public void load() throws RecordException {
    position.load(new RecordReader().read("h8 i9 j8 g8 i7 k9 j9 j7 h6 g5 g7 f8 h7 h9").game());
    count = position.stones().listNear(cells, 0);
    scalar.refresh();
    vector.refresh();
    vector.use(Kernels.vector().orElseThrow());
  }

  /** The patterns alone. */
  @Benchmark
  public long patterns() {
    play();
    long key = position.key();
    position.undo();
    return key;
  }

  /** With the value, on the scalar kernel. */
  @Benchmark
  public int scalarKernel() {
    return valueOfMove(scalar);
  }

  /** With the value, on the vector kernel. */
  @Benchmark
  public int vectorKernel() {
    return valueOfMove(vector);
  }

  private int valueOfMove(Evaluator evaluator) {
    play();
    int value = evaluator.value();
    position.undo();
    return value;
  }

  private void play() {
    next = next + 1 == count ? 0 : next + 1;
    position.play(cells[next]);
  }
}
