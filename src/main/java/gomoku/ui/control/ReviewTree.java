package gomoku.ui.control;

import gomoku.coach.Review;
import gomoku.coach.Review.Note;
import gomoku.record.GameRecord;
import gomoku.record.TreeCursor;
import gomoku.rules.Move;
import gomoku.rules.Point;
import gomoku.ui.words.Words;
import java.util.List;
import java.util.Optional;

/** A review as a tree: a comment on each move, and the forced win as a variation. */
final class ReviewTree {
  private ReviewTree() {}

  static GameRecord of(Review review) {
    TreeCursor at = TreeCursor.start(GameRecord.of(review.game())).withComment(review.summary());
    for (Note note : review.notes()) {
      at = at.children().get(0).withComment(comment(review, note));
    }
    Note turn = review.turningPoint().orElse(null);
    if (turn == null) {
      return at.record();
    }
    at = TreeCursor.at(at.record(), turn.number());
    for (Point point : review.forcedWin()) {
      at = at.withLine(List.of(new Move(at.game().toMove(), point)));
      at = child(at, point).orElseThrow();
      if (!at.isOnMainLine()) {
        at =
            at.withComment(
                review.names().of(at.game().toMove().opponent())
                    + ": "
                    + review.describe(at.game()));
      }
    }
    return at.record();
  }

  /** The place of the five that ends the forced win. */
  static TreeCursor endOfForcedWin(Review review, GameRecord tree) {
    TreeCursor at = TreeCursor.at(tree, review.turningPoint().orElseThrow().number());
    for (Point point : review.forcedWin()) {
      at = child(at, point).orElseThrow();
    }
    return at;
  }

  static Optional<TreeCursor> child(TreeCursor parent, Point point) {
    return parent.children().stream()
        .filter(child -> child.node().move().map(Move::point).filter(point::equals).isPresent())
        .findFirst();
  }

  private static String comment(Review review, Note note) {
    String lead =
        review.turningPoint().filter(note::equals).isPresent()
            ? "Turning point"
            : Words.capitalised(note.verdict().toString());
    return Words.sentences(
        lead + ":", note.reason(), note.verdict().isFault() ? review.advice(note) : "");
  }
}
