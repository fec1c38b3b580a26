package gomoku.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import gomoku.engine.Skill;
import gomoku.protocol.ManagerSession;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code gomoku engine}. */
@Command(
    name = "engine",
    description = "Speak the Gomocup protocol, for a tournament manager or another board.",
    footerHeading = "%nExamples:%n",
    footer = {"  printf 'START 15\\nTURN 7,7\\n' | gomoku engine", "  pbrain-gomoku --level 4"})
final class EngineCommand extends Subcommand implements Callable<Integer> {

  @Mixin private SkillFlags opponent;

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
    opponent.check(commandLine());
    Skill skill = Objects.requireNonNullElse(opponent.skill(), new Skill.Level(Skill.Level.MAX));
    Reader input = new BufferedReader(new InputStreamReader(System.in, UTF_8));

    new ManagerSession(input, out()::println, GomokuCommand.Version.number(), skill, seed, threads)
        .run();
    return 0;
  }
}
