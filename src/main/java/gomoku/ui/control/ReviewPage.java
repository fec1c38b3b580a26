package gomoku.ui.control;

import gomoku.coach.Note;
import gomoku.coach.Review;
import gomoku.rules.Stone;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandTable;
import gomoku.ui.page.BoardBuilder;
import gomoku.ui.page.Cursor;
import gomoku.ui.page.Ink;
import gomoku.ui.page.PlayerRow;
import gomoku.ui.words.PuzzleWords;
import gomoku.ui.words.ReviewWords;
import gomoku.ui.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** The viewer of a tree, with a review's panels. */
final class ReviewPage extends TreePage {
  private final ReviewController tree;
  private final Cursor cursor = new Cursor();

  ReviewPage(ReviewController tree) {
    super(tree);
    this.tree = tree;
  }

  @Override
  public List<Command> commands() {
    return tree.trials().isChoosing() ? Cursor.withNotes(tree.commands()) : tree.commands();
  }

  @Override
  public String notes() {
    return "Numbers on the board are a line of play, in turn. * is the better move.\nThe percentage is accuracy: 100 for a side that gave nothing away.";
  }

  @Override
  public void describe(BoardBuilder page) {
    Review review = tree.review();
    page.title(
        tree.hasLeftMainLine() ? "Variation" : "Review",
        "Move " + position().moveCount() + " of " + tree.wholeLine().moveCount());
    page.note(
        review.isComplete() ? tree.legend() : Words.reviewing(review.game(), review.done()),
        Ink.PLAIN);
    page.status(tree.comment(), tree.note().map(Note::fault).isPresent() ? Ink.WARNING : Ink.PLAIN);
    describeSigns(page);
    for (Stone side : Stone.values()) {
      String score = review.isComplete() ? ReviewWords.score(review, side) : "";
      String name = tree.names().sides().of(side);
      page.player(new PlayerRow(side, name, "", score, position().toMove() == side));
    }
    if (tree.trials().isChoosing()) {
      page.cursor(cursor, tree.trials()::tryNext);
    }
    if (tree.hasLeftMainLine()) {
      page.moves("Moves", tree.wholeLine(), tree::goTo);
      return;
    }
    page.review(review, tree::goToPlayed);
    List<Command> next = next();
    if (!next.isEmpty()) {
      page.legend("", next);
    }
  }

  /** The keys that the bar has no room for, each under a label that says where it leads. */
  private List<Command> next() {
    List<Command> next = new ArrayList<>();
    CommandTable table = new CommandTable(tree.commands());
    BiConsumer<String, String> add =
        (word, label) -> table.forLine(word).ifPresent(command -> next.add(command.label(label)));
    tree.best()
        .filter(note -> tree.review().isComplete())
        .ifPresent(note -> add.accept("best", tree.words().best(note)));
    tree.theme().ifPresent(theme -> add.accept("practise", "Puzzles: " + PuzzleWords.theme(theme)));
    tree.lesson().ifPresent(lesson -> add.accept("learn", "Lesson: " + lesson.title()));
    return next;
  }
}
