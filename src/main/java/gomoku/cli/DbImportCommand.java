package gomoku.cli;

import gomoku.database.GameDatabase;
import gomoku.database.Import;
import gomoku.report.Json;
import gomoku.store.StoreException;
import gomoku.terminal.ProgressBars;
import gomoku.terminal.Text;
import gomoku.ui.words.Words;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import me.tongfei.progressbar.ProgressBar;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code gomoku db import}: adds files and folders of games to the database. */
@Command(
    name = "import",
    description = "Add files and folders of games to your database.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  gomoku db import renjunet.rif.gz",
      "  gomoku db import tournament/ --rule standard"
    })
final class DbImportCommand extends Subcommand implements Callable<Integer> {
  private static final int MOST_PROBLEMS = 1000;
  private static final int PERCENT = 100;

  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description = "A file in any format that is read, or a folder of them.")
  private List<Path> paths = List.of();

  @Mixin private ReadingOptions reading;
  @Mixin private FormatOption format;

  private int problems;

  @Override
  public Integer call() throws StoreException {
    for (Path path : paths) {
      if (!Files.exists(path)) {
        throw new Failure(path + ": no such file or folder. Check the name.");
      }
    }
    Import.Counts counts;
    try (GameDatabase database = GameDatabase.open(DataFolder.find());
        ProgressBar bar =
            ProgressBars.areDrawn() ? ProgressBars.start("Importing", PERCENT) : null) {
      counts =
          new Import(database, reading.importReader(), problem -> report(problem, bar != null))
              .run(
                  paths,
                  done -> {
                    if (bar != null) {
                      bar.stepTo(Math.round(done * PERCENT));
                    }
                  });
    }
    if (problems > MOST_PROBLEMS) {
      err().println("Only the first " + MOST_PROBLEMS + " of " + problems + " problems are shown.");
    }
    out()
        .println(
            format.isJson()
                ? new Json()
                    .put("added", counts.added())
                    .put("known", counts.known())
                    .put("skipped", counts.skipped())
                : "Added "
                    + Words.count(counts.added(), "game")
                    + "; "
                    + counts.known()
                    + " known already"
                    + (counts.extended() == 0 ? "" : ", with new notes for " + counts.extended())
                    + "; "
                    + counts.skipped()
                    + " skipped.");
    return counts.skipped() > 0 && counts.added() + counts.known() == 0 ? 1 : 0;
  }

  private void report(String problem, boolean overBar) {
    if (++problems <= MOST_PROBLEMS) {
      err().println(overBar ? "\r%-79s".formatted(Text.clean(problem)) : Text.clean(problem));
    }
  }
}
