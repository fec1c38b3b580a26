package gomoku.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import gomoku.engine.Skill;
import gomoku.protocol.Session;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code gomoku engine}. */
@Command(
    name = "engine",
    mixinStandardHelpOptions = true,
    versionProvider = GomokuCommand.Version.class,
    sortOptions = false,
    description = "Speak the Gomocup protocol, for a tournament manager or another board.",
    footerHeading = "%nExamples:%n",
    footer = {"  printf 'START 15\\nTURN 7,7\\n' | gomoku engine", "  pbrain-gomoku --level 4"})
final class EngineCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(
      names = "--level",
      paramLabel = "N",
      converter = Range.Level.class,
      description = "Play as an opponent from 1 to 8 (default: 8, full strength).")
  private @Nullable Integer level;

  @Option(
      names = "--ai-depth",
      paramLabel = "N",
      converter = Range.Depth.class,
      description = "Search 1 to 30 plies, at full skill; not with --level.")
  private @Nullable Integer depth;

  @Option(names = "--seed", paramLabel = "N", description = "Make the games repeatable.")
  private long seed = System.nanoTime();

  @Option(
      names = "--threads",
      paramLabel = "N",
      converter = Range.Threads.class,
      description = "Threads to think on: 1 to 64 (default: 1).")
  private int threads = 1;

  @Override
  public Integer call() throws InterruptedException {
    if (level != null && depth != null) {
      throw new ParameterException(spec.commandLine(), "Give --level or --ai-depth, not both");
    }
    Skill skill =
        depth != null
            ? new Skill.Depth(depth)
            : new Skill.Level(Objects.requireNonNullElse(level, Skill.Level.MAX));
    Reader input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    PrintWriter out = spec.commandLine().getOut();
    String version = Objects.toString(getClass().getPackage().getImplementationVersion(), "0");
    new Session(input, out::println, version, skill, seed, threads).run();
    return 0;
  }
}
