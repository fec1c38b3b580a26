package gomoku.ui.screen;

import gomoku.coach.Review;
import gomoku.coach.Review.Note;
import gomoku.match.MatchState;
import gomoku.rules.Game;
import gomoku.terminal.Input;
import gomoku.terminal.Text;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandException;
import gomoku.ui.control.TreeController;
import gomoku.ui.screen.coach.GraphSection;
import gomoku.ui.screen.coach.MistakeList;
import gomoku.ui.screen.kit.BoardPage;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Screen;
import gomoku.ui.screen.kit.Section;
import gomoku.ui.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The viewer of a tree: a game with its comments and variations, or a review. */
final class TreeScreen extends Screen {
  private final TreeController tree;
  private int commentPage;

  TreeScreen(TreeController tree) {
    this.tree = tree;
    tree.onChange(() -> commentPage = 0);
  }

  @Override
  public List<Command> commands() {
    List<Command> all = new ArrayList<>(tree.commands());
    all.add(
        Command.item("more of the comment", () -> commentPage++).key("c").key(Input.Key.PAGE_DOWN));
    return all;
  }

  @Override
  public void enter(String text) throws CommandException {
    tree.enter(text);
  }

  @Override
  public String introduction() {
    return "Arrows, WASD or hjkl step through the moves. Where the line forks, a digit picks the way on.";
  }

  @Override
  public void draw(Canvas canvas) {
    Game game = tree.here().game();
    MatchState state = tree.names().state();
    String comment = tree.here().node().comment();
    Review review = tree.review().orElse(null);
    BoardPage page = new BoardPage(game).marks(tree.marks());
    page.players(
        tree.names(),
        role -> "",
        role -> !game.isOver() && state.side(role).equals(Optional.of(game.toMove())));
    if (review == null) {
      describeRecord(page, Words.sentences(comment, tree.longLabels()));
    } else {
      describeReview(page, review);
      page.status(comment, tree.fault().isPresent() ? Ink.WARNING : Ink.PLAIN);
    }
    page.draw(canvas);
  }

  private void describeRecord(BoardPage page, String comment) {
    Game game = tree.here().game();
    page.title(Words.size(game), Words.rule(game.rule())).note("Browsing", Ink.KEY);
    List<Command> branches = tree.branches();
    if (!branches.isEmpty()) {
      page.section("Ways on", new Branches(branches));
    }
    if (!comment.isEmpty()) {
      page.section("Comment", new Comment(comment, commentPage));
    }
    page.moves("Moves", tree.wholeLine(), tree::goTo).status(tree.position(), Ink.PLAIN);
  }

  private void describeReview(BoardPage page, Review review) {
    int shown = tree.here().game().moveCount();
    String place = "Move " + shown + " of " + tree.wholeLine().moveCount();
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

  /** The moves that a fork goes on with, side by side. */
  private record Branches(List<Command> moves) implements Section {
    private static final int PITCH = 7;

    @Override
    public int rows(int columns) {
      return Math.min(3, (moves.size() - 1) / Math.max(1, columns / PITCH) + 1);
    }

    @Override
    public void draw(Canvas canvas) {
      int across = Math.max(1, canvas.columns() / PITCH);
      for (int index = 0; index < moves.size(); index++) {
        canvas.button(index % across * PITCH, index / across, moves.get(index));
      }
    }
  }

  /** A comment, in pages if it is long. */
  private record Comment(String text, int page) implements Section {
    private static final int MOST_ROWS = 8;

    @Override
    public int rows(int columns) {
      return Math.min(MOST_ROWS, Text.wrap(text, columns).size());
    }

    @Override
    public void draw(Canvas canvas) {
      List<String> lines = Text.wrap(text, canvas.columns());
      int height = lines.size() > canvas.rows() ? Math.max(1, canvas.rows() - 1) : lines.size();
      int pages = (lines.size() - 1) / height + 1;
      int first = page % pages * height;
      canvas.paragraph(
          0,
          String.join("\n", lines.subList(first, Math.min(lines.size(), first + height))),
          Ink.PLAIN);
      if (pages > 1) {
        canvas.put(
            0, height, "c turns the page: " + (page % pages + 1) + " of " + pages, Ink.FAINT);
      }
    }
  }
}
