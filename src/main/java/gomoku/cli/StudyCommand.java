package gomoku.cli;

import gomoku.record.GameRecord;
import gomoku.record.Reading;
import gomoku.record.RecordException;
import gomoku.rules.Game;
import gomoku.store.StoreException;
import gomoku.ui.Flags;
import gomoku.ui.Player;
import gomoku.ui.StudyFile;
import gomoku.ui.StudyFile.Study;
import gomoku.ui.control.StudyController;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** {@code gomoku study}: the study board. */
@Command(
    name = "study",
    description = "Study a game: variations, comments, live analysis and your database.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  gomoku study                       go on with your last study",
      "  gomoku study --rule renju          start on an empty board",
      "  gomoku study openings.lib --rule renju --charset GBK"
    })
final class StudyCommand extends Subcommand implements Callable<Integer> {
  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = "A record in any format that is read, or a new .sgf file.")
  private @Nullable Path file;

  @Option(
      names = "--moves",
      paramLabel = "MOVES",
      description = "The moves, in place of a file: \"h8 i9 j10\".")
  private @Nullable String moves;

  @Mixin private ReadingOptions assumed;

  @Option(
      names = "--game",
      paramLabel = "N",
      converter = PositionOptions.GameNumber.class,
      description = "Which game of a collection (default: 1).")
  private int game = 1;

  @Mixin private ThreadsOption threads;

  @Option(
      names = "--engine",
      paramLabel = "COMMAND",
      description = "A Gomocup program, whose move is shown beside the analysis.")
  private @Nullable String engine;

  @Mixin private DisplayFlags display;

  @Override
  public Integer call() throws StoreException, RecordException, IOException {
    if (file != null && moves != null) {
      throw new ParameterException(commandLine(), "Give FILE or --moves, not both.");
    }
    try (LocalPlay play = new LocalPlay(display.over(Flags.NONE), threads.count, engine)) {
      Study study = study(play.player());
      play.run(display.isPlain(), front -> StudyController.open(front, study));
    }
    return 0;
  }

  private Study study(Player player) throws StoreException, RecordException {
    Game empty = Game.start(assumed.size, assumed.rule);
    if (file != null) {
      boolean isNew =
          Files.notExists(file)
              && file.toString().matches("(?is).*\\.sgf")
              && Files.isDirectory(file.resolveSibling("."));
      return isNew
          ? StudyFile.create(player, file, empty)
          : StudyFile.open(player, file.toString(), assumed.reader().withGame(game));
    }
    if (moves != null && !moves.isBlank()) {
      Reading reading = assumed.reader().read(moves);
      return StudyFile.of(player, reading.record(), reading.warnings());
    }
    return Stream.of("--size", "--rule", "--moves")
            .anyMatch(commandLine().getParseResult()::hasMatchedOption)
        ? StudyFile.of(player, GameRecord.of(empty), List.of())
        : StudyFile.latest(player, empty);
  }
}
