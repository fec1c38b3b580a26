package gomoku.ui;

import gomoku.coach.Fault;
import gomoku.coach.Idea;
import gomoku.coach.Note;
import gomoku.coach.Review;
import gomoku.record.GameRecord;
import gomoku.record.TreeCursor;
import gomoku.rules.Move;
import gomoku.rules.Point;
import gomoku.ui.words.ReviewWords;
import gomoku.ui.words.Words;
import java.util.List;
import java.util.Optional;

/**
 * A review as a tree: a comment on each move, and for each fault its refutation and a better move.
 */
public record ReviewTree(ReviewWords words) {
  /** Adds to the record of the reviewed game. Its own comments and variations stay. */
  public GameRecord annotate(GameRecord game, Review review) {
    String overview = String.join("\n", words.overview(review)) + "\n" + words.summary(review);
    GameRecord record = comment(TreeCursor.start(game), overview).record();
    for (Note note : review.notes()) {
      TreeCursor played =
          comment(TreeCursor.at(record, note.number()), words.comment(review, note));
      record = extend(played, note.refutation()).record();
      Idea better = note.better();
      if (better != null && note.fault() != null) {
        List<Point> line =
            note.fault() instanceof Fault.MissedWin missed
                ? missed.win().line()
                : List.of(better.point());
        TreeCursor before = extend(TreeCursor.at(record, note.number() - 1), line);
        TreeCursor first = child(before, better.point()).orElseThrow();
        String does = line.size() > 1 ? words.step(first.game()) : "";
        record = first.withComment(Words.sentences(words.advice(note), does)).record();
      }
    }
    return record;
  }

  /** The same place, in a tree where this line goes on from it with each new move described. */
  public TreeCursor extend(TreeCursor from, List<Point> line) {
    TreeCursor at = from;
    for (Point point : line) {
      if (child(at, point).isEmpty()) {
        at = child(at.withLine(List.of(new Move(at.game().toMove(), point))), point).orElseThrow();
        at = at.withComment(words.step(at.game()));
      } else {
        at = child(at, point).orElseThrow();
      }
    }
    for (int up = 0; up < line.size(); up++) {
      at = at.parent().orElseThrow();
    }
    return at;
  }

  public static Optional<TreeCursor> child(TreeCursor parent, Point point) {
    return parent.children().stream()
        .filter(child -> child.node().move().map(Move::point).filter(point::equals).isPresent())
        .findFirst();
  }

  /** The same place in a tree that has grown since. */
  public static TreeCursor same(TreeCursor place, GameRecord grown) {
    TreeCursor parent = place.parent().orElse(null);
    return parent == null
        ? TreeCursor.start(grown)
        : same(parent, grown).children().get(parent.children().indexOf(place));
  }

  private static TreeCursor comment(TreeCursor at, String text) {
    return at.withComment((at.node().comment() + "\n\n" + text).strip());
  }
}
