package gomoku.tools.kernels;

import java.util.concurrent.Callable;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import picocli.CommandLine.Command;

/** Runs {@link KernelBenchmark}. */
@Command(name = "kernels", description = "Times the scalar and the vector kernel with JMH.")
public final class KernelsCommand implements Callable<Integer> {
  @Override
  public Integer call() throws RunnerException {
    new Runner(new OptionsBuilder().include(KernelBenchmark.class.getName()).build()).run();
    return 0;
  }
}
