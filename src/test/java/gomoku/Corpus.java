package gomoku;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Public test data kept outside the project. A test that asks for it is skipped without it. */
public final class Corpus {
  private Corpus() {}

  public static Path path(String name) {
    String folder = System.getProperty("gomoku.corpus", "");
    assumeTrue(
        !folder.isEmpty() && Files.isDirectory(Path.of(folder)),
        "Set -Dgomoku.corpus to the folder of public test data to run this test");
    return Path.of(folder, name);
  }

  /** The rows of a tab-separated table, by column name. */
  public static List<Map<String, String>> table(String name) {
    try {
      List<String> lines = Files.readAllLines(path(name));
      String[] columns = lines.get(0).split("\t");
      return lines.stream().skip(1).map(line -> row(columns, line.split("\t", -1))).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Map<String, String> row(String[] columns, String[] cells) {
    Map<String, String> row = new HashMap<>();
    for (int i = 0; i < cells.length; i++) {
      row.put(columns[i], cells[i]);
    }
    return row;
  }
}
