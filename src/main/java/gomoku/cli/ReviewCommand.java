package gomoku.cli;

import gomoku.coach.Names;
import gomoku.coach.Review;
import gomoku.engine.Engine;
import gomoku.rules.Game;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code gomoku review}. */
@Command(
    name = "review",
    description = "Judge each move of a game, and name the move that lost it.",
    footerHeading = "%nExamples:%n",
    footer = {"  gomoku review game.sgf", "  gomoku review --moves \"h8 i9 i7 g9\" --format json"})
final class ReviewCommand extends Subcommand implements Runnable {
  private static final int BAR = 70;

  @Mixin private PositionOptions position;

  @Mixin private FormatOption format;

  @Override
  public void run() {
    Review review = review(position.record().game());
    if (format.isJson()) {
      out().println(json(review));
    } else {
      review.report().forEach(out()::println);
    }
  }

  /** The bar goes to standard error, and only when a person is watching. */
  @SuppressWarnings("SystemConsoleNull") // Console.isTerminal needs Java 22.
  private Review review(Game game) {
    if (System.console() == null) {
      return Review.of(new Engine(), game, Names.STONES, () -> false, done -> {});
    }
    try (ProgressBar bar =
        new ProgressBarBuilder()
            .setTaskName("Reviewing")
            .setInitialMax(game.moveCount() + 1L)
            .setStyle(ProgressBarStyle.ASCII)
            .setUpdateIntervalMillis(100)
            .setConsumer(new DelegatingProgressBarConsumer(text -> err().printf("\r%s", text), BAR))
            .build()) {
      return Review.of(new Engine(), game, Names.STONES, () -> false, bar::stepTo);
    } finally {
      err().printf("\r%s\r", " ".repeat(BAR));
    }
  }

  private static Json json(Review review) {
    return new Json()
        .put("turningPoint", review.turningPoint().map(Review.Note::number).orElse(null))
        .put("moves", review.notes().stream().map(ReviewCommand::json).toList())
        .put("forcedWin", review.forcedWin());
  }

  private static Json json(Review.Note note) {
    return new Json()
        .put("number", note.number())
        .put("point", note.move())
        .put("verdict", note.verdict())
        .put("better", note.better())
        .put("reason", note.reason());
  }
}
