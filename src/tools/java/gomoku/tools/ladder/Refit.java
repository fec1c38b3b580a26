package gomoku.tools.ladder;

import gomoku.engine.Skill;
import gomoku.engine.opponent.Scale;
import gomoku.rules.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Finds the grade that plays at each rating, from level 1 upwards, and then rates the levels. */
@Command(
    name = "refit",
    description = "Fits the ratings to the engine by matches, and writes them.")
public final class Refit implements Callable<Integer> {
  /** The score of a player who is one step stronger. */
  private static final double STEP_SCORE = 1 / (1 + Math.pow(10, -Scale.STEP / 400.0));

  /** About how much a score rises with one step of strength. */
  private static final double SLOPE = 0.22;

  /** The old fit is where the search begins, and it weighs as much as so many games. */
  private static final int PRIOR_GAMES = 40;

  /** Level 8's games are slow, and too one-sided for more of them to say much. */
  private static final int LEVEL_8_SHARE = 12;

  @Spec private CommandSpec spec;

  @Option(names = "--games", description = "Games for each rating (default: ${DEFAULT-VALUE}).")
  private int games = 600;

  @Option(
      names = "--seed",
      description = "Picks the openings and games (default: ${DEFAULT-VALUE}).")
  private long seed = 1000;

  @Option(names = "--out", description = "The file to write (default: ${DEFAULT-VALUE}).")
  private Path out = Path.of("src/main/resources/gomoku/engine/opponent/scale.properties");

  @Override
  public Integer call() throws IOException {
    if (games < 4 * LEVEL_8_SHARE || !Files.isDirectory(out.resolveSibling("."))) {
      throw new ParameterException(
          spec.commandLine(), "--games must be at least 48, and --out in a folder that exists");
    }
    List<Game> starts = Starts.scattered(seed);
    List<Double> old = Scale.shipped().grades();
    List<Double> grades = new ArrayList<>();
    Mover below = Mover.of(new Skill.Level(1));
    for (int step = 0; step < old.size(); step++) {
      double width = old.get(Math.max(1, step)) - old.get(Math.max(1, step) - 1);
      double guess = step == 0 ? old.get(0) : grades.get(step - 1) + width;
      grades.add(
          grade(
              new Series(starts, seed + step), below, step == 0 ? 0.5 : STEP_SCORE, guess, width));
      below = Mover.atGrade(grades.get(step));
      print("Rating %d: grade %.2f".formatted(Scale.LOWEST + step * Scale.STEP, grades.get(step)));
    }
    Scale fitted = new Scale(grades, Scale.shipped().levels());
    List<Integer> levels = new ArrayList<>();
    for (int level = 1; level <= Skill.Level.MAX; level++) {
      int count = level < Skill.Level.MAX ? games / 2 : games / LEVEL_8_SHARE;
      Mover player = Mover.of(new Skill.Level(level));
      int rough =
          performance(
              new Series(starts, seed - level), player, fitted, fitted.ofLevel(level), count / 4);
      levels.add(performance(new Series(starts, ~seed - level), player, fitted, rough, count));
      print("Level %d: rating %d".formatted(level, levels.get(level - 1)));
    }
    Files.writeString(out, new Scale(grades, levels).text());
    return 0;
  }

  /** Moves the grade after each game, by less and less, until it makes the score that is wanted. */
  private double grade(Series series, Mover against, double score, double guess, double width) {
    double grade = guess;
    for (int game = 0; game < games; game++) {
      double surprise = series.play(Mover.atGrade(grade), against) - score;
      grade -= surprise * width / SLOPE / (PRIOR_GAMES + game);
    }
    return grade;
  }

  /**
   * The rating, to the nearest ten, that a player's score implies against the nearest to a guess.
   */
  private static int performance(Series series, Mover player, Scale scale, int guess, int count) {
    int rating = Math.max(Scale.LOWEST, Math.min(guess, Scale.HIGHEST));
    // One drawn game more keeps a clean sweep finite.
    double points = 0.5 + count * series.play(player, Mover.atGrade(scale.grade(rating)), count);
    return 10 * (int) Math.round((rating + 400 * Math.log10(points / (count + 1 - points))) / 10);
  }

  private void print(String line) {
    spec.commandLine().getOut().println(line);
  }
}
