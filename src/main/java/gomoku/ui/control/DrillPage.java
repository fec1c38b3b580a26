package gomoku.ui.control;

import gomoku.book.Book;
import gomoku.book.Drill;
import gomoku.coach.Phrases;
import gomoku.rules.Game;
import gomoku.rules.Opening;
import gomoku.rules.Point;
import gomoku.rules.Refusal;
import gomoku.rules.Stone;
import gomoku.store.StoreException;
import gomoku.terminal.Input;
import gomoku.ui.Mark;
import gomoku.ui.Player;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandException;
import gomoku.ui.command.TypedText;
import gomoku.ui.page.BoardBuilder;
import gomoku.ui.page.BoardPage;
import gomoku.ui.page.Cursor;
import gomoku.ui.page.Ink;
import gomoku.ui.page.Selection;
import gomoku.ui.words.Words;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** A drill of the book's lines, one after another until the player leaves. */
public final class DrillPage implements BoardPage {
  private final Book book;
  private final Drill drill;
  private final Cursor cursor = new Cursor();

  /** How the last answer went, and the book's comment on where it led. */
  private String verdict = "";

  private String comment = "";
  private final Selection commentPage = new Selection();

  private DrillPage(Book book, Drill drill) {
    this.book = book;
    this.drill = drill;
  }

  /** Refuses if the book has no move to ask for. */
  public static DrillPage of(Player player, Path folder, Game start, Stone side)
      throws CommandException, StoreException {
    Book book = Book.open(folder);
    try {
      Drill drill = new Drill(book, start, side, player.ticker().today(), new Random());
      if (drill.answers().isEmpty()) {
        throw new CommandException(
            "Your book has no move for %s from this position of %s %s. Put a line in from the study board, or import one."
                .formatted(side, Words.size(start), start.rule()));
      }
      return new DrillPage(book, drill);
    } catch (CommandException | StoreException refused) {
      book.close();
      throw refused;
    }
  }

  @Override
  public Game position() {
    return drill.game();
  }

  @Override
  public String introduction() {
    return "The computer plays the other side of your book's lines. What you miss comes back tomorrow, and then after longer and longer.";
  }

  @Override
  public void describe(BoardBuilder page) {
    Game game = position();
    page.title("Drill", "Line " + drill.line() + ", as " + drill.side());
    page.note(drill.due() == 0 ? "" : drill.due() + " more due", Ink.KEY);
    Map<Point, Mark> marks = Mark.byRules(Opening.none(game));
    Mark.ADVISED.put(drill.isMissed() ? drill.answers() : List.of(), marks);
    page.marks(marks);
    page.text("Score", drill.right() + " right, " + drill.missed() + " missed.");
    if (!comment.isEmpty()) {
      page.comment(comment, commentPage);
    }
    page.moves("Moves", game, move -> {});
    if (isDone()) {
      page.status(Words.sentences(verdict, "That is the end of this line."), Ink.GOOD);
      return;
    }
    page.cursor(cursor, this::place);
    String reply =
        game.lastMove().map(move -> move.side() + " played " + Phrases.move(move) + ".").orElse("");
    if (drill.isMissed()) {
      page.status(
          Words.sentences(
              verdict,
              "The book has "
                  + Words.anyOf(drill.answers().stream().map(Phrases::point).toList())
                  + ". Play it; it comes back tomorrow."),
          Ink.WARNING);
    } else {
      page.status(Words.sentences(verdict, reply, "What does your book play?"), Ink.STRONG);
    }
  }

  @Override
  public List<Command> commands() {
    Command next =
        Command.of("next", "go to another line", this::nextLine).label("next line").onBar(true);
    if (isDone()) {
      return List.of(next.key(Input.Key.ENTER).key(" "));
    }
    return Cursor.withNotes(
        List.of(
            Command.of("hint", "show the book's move, which counts as a miss", this::giveAway)
                .key("t")
                .onBar(true),
            next.key(Input.Key.TAB)));
  }

  @Override
  public void enter(String text) throws CommandException {
    place(TypedText.requirePoint(text));
  }

  @Override
  public void close() {
    try {
      book.close();
    } catch (StoreException harmless) {
      // Every answer has been committed.
    }
  }

  private boolean isDone() {
    return drill.answers().isEmpty();
  }

  private void place(Point point) throws CommandException {
    Game game = position();
    if (isDone()) {
      throw new CommandException("This line is done. Go on to the next.");
    }
    if (game.play(point) instanceof Refusal refusal) {
      throw new CommandException(Phrases.refusal(refusal));
    }
    try {
      boolean isRight = drill.answer(point);
      verdict = Phrases.point(point) + (isRight ? " is right." : " is not your line.");
      comment = isRight ? book.look(game.play(point).orElseThrow()).comment() : "";
      commentPage.select(0);
    } catch (StoreException failure) {
      throw new CommandException(failure.getMessage());
    }
  }

  private void giveAway() throws StoreException {
    drill.miss();
    verdict = "";
  }

  private void nextLine() throws StoreException {
    drill.nextLine();
    verdict = "";
    comment = "";
  }
}
