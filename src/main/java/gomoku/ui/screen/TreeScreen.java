package gomoku.ui.screen;

import gomoku.match.MatchState;
import gomoku.rules.Game;
import gomoku.store.StoreException;
import gomoku.terminal.Input;
import gomoku.terminal.Text;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandException;
import gomoku.ui.control.TreeController;
import gomoku.ui.screen.kit.BoardPage;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Section;
import gomoku.ui.screen.kit.View;
import gomoku.ui.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The viewer of a tree. A review or a study extends it, to {@link #describe} its own panels. */
class TreeScreen extends View {
  private final TreeController tree;
  private int commentPage;

  TreeScreen(TreeController tree) {
    this.tree = tree;
    tree.onChange(this::changed);
  }

  /** Called when another place is shown. */
  void changed() {
    commentPage = 0;
  }

  @Override
  public List<Command> commands() {
    List<Command> all = new ArrayList<>(tree.commands());
    all.add(Command.item("more text", () -> commentPage++).key(Input.Key.PAGE_DOWN).key("c"));
    return all;
  }

  @Override
  public void enter(String text) throws CommandException, StoreException {
    tree.enter(text);
  }

  @Override
  public String introduction() {
    return "Arrows, WASD or hjkl step through the moves. Where the line forks, a digit picks the way on.";
  }

  @Override
  public void draw(Canvas canvas) {
    BoardPage page = new BoardPage(tree.here().game()).marks(tree.marks()).numbers(tree.numbers());
    describe(page);
    page.draw(canvas);
  }

  /** Adds the title, the panels and the status. */
  void describe(BoardPage page) {
    Game game = tree.here().game();
    page.title(Words.size(game), Words.rule(game.rule())).note("Browsing", Ink.KEY);
    addPlayers(page);
    addBranchesAndComment(page);
    page.moves("Moves", tree.wholeLine(), tree::goTo).status(tree.position(), Ink.PLAIN);
  }

  final void addPlayers(BoardPage page) {
    Game game = tree.here().game();
    MatchState state = tree.names().state();
    page.players(
        tree.names(),
        role -> "",
        role -> !game.isOver() && state.side(role).equals(Optional.of(game.toMove())));
  }

  final void addBranchesAndComment(BoardPage page) {
    List<Command> branches = tree.branches();
    if (!branches.isEmpty()) {
      page.section("Ways on", new Branches(branches));
    }
    String comment = Words.sentences(tree.here().node().comment(), tree.longLabels());
    if (!comment.isEmpty()) {
      page.section("Comment", new Comment(comment, commentPage));
    }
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
            0, height, "PgDn turns the page: " + (page % pages + 1) + " of " + pages, Ink.FAINT);
      }
    }
  }
}
