package gomoku.ui.screen;

import gomoku.coach.Note;
import gomoku.coach.Review;
import gomoku.rules.Stone;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandTable;
import gomoku.ui.control.ReviewController;
import gomoku.ui.screen.coach.GraphSection;
import gomoku.ui.screen.coach.MistakeList;
import gomoku.ui.screen.kit.BoardPage;
import gomoku.ui.screen.kit.Cursor;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.words.PuzzleWords;
import gomoku.ui.words.ReviewWords;
import gomoku.ui.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** The viewer of a tree, with a review's panels. */
final class ReviewScreen extends TreeScreen {
  private final ReviewController tree;
  private final Cursor cursor = new Cursor();

  ReviewScreen(ReviewController tree) {
    super(tree);
    this.tree = tree;
  }

  @Override
  public List<Command> commands() {
    return tree.isChoosing() ? Cursor.withNotes(tree.commands()) : super.commands();
  }

  @Override
  public void close() {
    tree.close();
  }

  @Override
  public String notes() {
    return "Numbers on the board are a line of play, in turn. * is the better move.\nThe percentage is accuracy: 100 for a side that gave nothing away.";
  }

  @Override
  void describe(BoardPage page) {
    Review review = tree.review();
    int shown = tree.here().game().moveCount();
    page.title(
            tree.hasLeftMainLine() ? "Variation" : "Review",
            "Move " + shown + " of " + tree.wholeLine().moveCount())
        .note(
            review.isComplete() ? tree.legend() : Words.reviewing(review.game(), review.done()),
            Ink.PLAIN)
        .status(tree.comment(), tree.note().map(Note::fault).isPresent() ? Ink.WARNING : Ink.PLAIN);
    for (Stone side : Stone.values()) {
      String score = review.isComplete() ? ReviewWords.score(review, side) : "";
      page.player(side, tree.names().sides().of(side), score, tree.here().game().toMove() == side);
    }
    if (tree.isChoosing()) {
      page.cursor(cursor, tree::tryMove);
    }
    if (tree.hasLeftMainLine()) {
      page.moves("Moves", tree.wholeLine(), tree::goTo);
      return;
    }
    page.aside("Who was ahead", new GraphSection(review.chances(), shown, tree::goToPlayed))
        .section("Mistakes", new MistakeList(review, shown, tree::goToPlayed));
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
