package gomoku.engine.opponent;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Properties;

/**
 * The ratings as matches measured them. {@code gomoku-tools refit} writes the shipped ones.
 *
 * @param grades the {@link Temperament#atGrade grade} that plays at each step from the lowest
 *     rating
 * @param levels the rating of each level
 */
public record Scale(List<Double> grades, List<Integer> levels) {
  public static final int LOWEST = 600;
  public static final int HIGHEST = 2600;
  public static final int STEP = 200;

  private static final Scale SHIPPED = read();

  public static Scale shipped() {
    return SHIPPED;
  }

  public int ofLevel(int level) {
    return levels.get(level - 1);
  }

  public double grade(int rating) {
    double place = (rating - LOWEST) / (double) STEP;
    int below = Math.min((int) place, grades.size() - 2);
    return grades.get(below) + (place - below) * (grades.get(below + 1) - grades.get(below));
  }

  /** As the resource holds it. */
  public String text() {
    StringBuilder text = new StringBuilder("# Written by gomoku-tools refit.\n");
    for (int step = 0; step < grades.size(); step++) {
      double grade = Math.round(100 * grades.get(step)) / 100.0;
      text.append("grade." + (LOWEST + STEP * step) + "=" + grade + "\n");
    }
    for (int level = 1; level <= levels.size(); level++) {
      text.append("level." + level + "=" + ofLevel(level) + "\n");
    }
    return text.toString();
  }

  private static Scale read() {
    Properties entries = new Properties();
    try (InputStream in = Scale.class.getResourceAsStream("scale.properties")) {
      entries.load(Objects.requireNonNull(in));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    List<Double> grades = new ArrayList<>();
    for (int rating = LOWEST; rating <= HIGHEST; rating += STEP) {
      grades.add(Double.valueOf(entries.getProperty("grade." + rating)));
    }
    List<Integer> levels = new ArrayList<>();
    for (int level = 1; entries.containsKey("level." + level); level++) {
      levels.add(Integer.valueOf(entries.getProperty("level." + level)));
    }
    return new Scale(List.copyOf(grades), List.copyOf(levels));
  }
}
