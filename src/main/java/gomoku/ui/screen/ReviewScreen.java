package gomoku.ui.screen;

import gomoku.coach.Review;
import gomoku.coach.Review.Note;
import gomoku.ui.control.ReviewController;
import gomoku.ui.screen.coach.GraphSection;
import gomoku.ui.screen.coach.MistakeList;
import gomoku.ui.screen.kit.BoardPage;
import gomoku.ui.screen.kit.Ink;

/** The viewer of a tree, with a review's panels. */
final class ReviewScreen extends TreeScreen {
  private final ReviewController tree;

  ReviewScreen(ReviewController tree) {
    super(tree);
    this.tree = tree;
  }

  @Override
  void describe(BoardPage page) {
    Review review = tree.review();
    int shown = tree.here().game().moveCount();
    String place = "Move " + shown + " of " + tree.wholeLine().moveCount();
    addPlayers(page);
    page.status(tree.here().node().comment(), tree.fault().isPresent() ? Ink.WARNING : Ink.PLAIN);
    if (tree.hasLeftMainLine()) {
      page.title("Forced win", place)
          .text(
              "After move " + review.turningPoint().map(Note::number).orElse(0),
              "No defence holds from here. This one holds out longest.")
          .moves("Moves", tree.wholeLine(), tree::goTo);
      return;
    }
    page.title("Review", place)
        .note(tree.fault().map(Note::better).isPresent() ? "* the better move" : "", Ink.PLAIN)
        .section("Who was ahead", new GraphSection(review.chances(), shown, tree::goToPlayed))
        .section("Mistakes", new MistakeList(review, shown, tree::goToPlayed));
  }
}
