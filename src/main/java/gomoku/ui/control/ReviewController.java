package gomoku.ui.control;

import gomoku.coach.Review;
import gomoku.coach.Review.Note;
import gomoku.rules.Point;
import gomoku.ui.Mark;
import gomoku.ui.command.Command;
import gomoku.ui.words.PlayerNames;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The viewer of a tree, on a review. It opens at the turning point. */
public final class ReviewController extends TreeController {
  private final Review review;

  public ReviewController(FrontEnd front, PlayerNames names, Review review) {
    super(
        front,
        names,
        ReviewTree.of(review),
        review.turningPoint().map(Note::number).orElse(review.game().moveCount()));
    this.review = review;
  }

  public Review review() {
    return review;
  }

  /** The review's note on the move shown, if it is a mistake that was really played. */
  public Optional<Note> fault() {
    int number = here().game().moveCount();
    return here().isOnMainLine() && number > 0
        ? Optional.of(review.notes().get(number - 1)).filter(note -> note.verdict().isFault())
        : Optional.empty();
  }

  @Override
  public Map<Point, Mark> marks() {
    Map<Point, Mark> marks = super.marks();
    fault()
        .ifPresent(
            note -> {
              Mark.BLOCK.put(review.ignoredStones(note), marks);
              Mark.ADVISED.put(Stream.ofNullable(note.better()).toList(), marks);
            });
    return marks;
  }

  @Override
  public List<Command> commands() {
    List<Command> all = steps(false);
    all.add(
        Command.of("mistake", "go to the next mistake", this::nextMistake)
            .key("n")
            .onlyIf(!review.faults().isEmpty(), "There are no mistakes.")
            .onBar(!hasLeftMainLine()));
    all.add(
        Command.of("win", "step through the forced win", this::showForcedWin)
            .key("f")
            .label("forced win")
            .onlyIf(!review.forcedWin().isEmpty(), "No forced win was found.")
            .onBar(!hasLeftMainLine()));
    all.add(
        Command.of(
                "retry",
                "play again from just before the game turned",
                () -> playOn(review.retry().orElseThrow()))
            .key("y")
            .onlyIf(isLocal() && review.retry().isPresent(), "There is no move to retry.")
            .onBar(true));
    all.addAll(waysOut(false));
    return all;
  }

  private void nextMistake() {
    int shown = here().game().moveCount();
    List<Note> faults = review.faults();
    goToPlayed(
        faults.stream()
            .filter(note -> note.number() > shown)
            .findFirst()
            .orElse(faults.get(0))
            .number());
  }

  private void showForcedWin() {
    branchTo(ReviewTree.endOfForcedWin(review, here().record()), true);
    goTo(review.turningPoint().orElseThrow().number() + 1);
  }
}
