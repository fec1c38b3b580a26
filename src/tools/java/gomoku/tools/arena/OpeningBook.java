package gomoku.tools.arena;

import gomoku.record.RecordException;
import gomoku.record.RecordReader;
import gomoku.rules.Game;
import gomoku.rules.Rule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The flags that say where a match's games start. */
final class OpeningBook {
  @Option(names = "--openings", required = true, description = "A file with one opening a line.")
  private List<Path> files = new ArrayList<>();

  @Option(names = "--size", description = "The board (${DEFAULT-VALUE}).")
  private int size = 15;

  @Option(names = "--rule", description = "The rule (${DEFAULT-VALUE}).")
  private Rule rule = Rule.FREESTYLE;

  List<Game> read() throws IOException, RecordException {
    RecordReader reader = new RecordReader().withSize(size).withRule(rule);
    List<Game> openings = new ArrayList<>();
    for (Path file : files) {
      for (String line : Files.readAllLines(file)) {
        if (!line.isBlank()) {
          openings.add(reader.read(line).game());
        }
      }
    }
    if (openings.isEmpty()) {
      throw new IOException("There is no opening in " + files);
    }
    return openings;
  }
}
