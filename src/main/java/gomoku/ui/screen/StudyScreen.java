package gomoku.ui.screen;

import gomoku.coach.Phrases;
import gomoku.database.FoundGames;
import gomoku.engine.Line;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.terminal.Text;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandException;
import gomoku.ui.control.DatabaseLookup;
import gomoku.ui.control.LiveAnalysis;
import gomoku.ui.control.StudyController;
import gomoku.ui.screen.kit.BoardPage;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Cursor;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Section;
import gomoku.ui.screen.kit.Window;
import gomoku.ui.words.AnalysisWords;
import gomoku.ui.words.DatabaseWords;
import gomoku.ui.words.GameWords;
import gomoku.ui.words.OpeningWords;
import gomoku.ui.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The viewer of a tree as a study board, with a cursor, and panels for the engine and the database.
 */
final class StudyScreen extends TreeScreen {
  private static final int MOST_MOVES = 4;
  private static final int LONGEST_TITLE = 30;

  private final Window window;
  private final StudyController study;
  private final Cursor cursor = new Cursor();

  StudyScreen(Window window, StudyController study) {
    super(study);
    this.window = window;
    this.study = study;
    lookUp();
  }

  @Override
  public void onShow() {
    study.resume();
  }

  @Override
  public void close() {
    study.close();
  }

  @Override
  public List<Command> commands() {
    boolean isSettingUp = study.edits().isSettingUp();
    List<Command> all = new ArrayList<>(study.lineCommands());
    all.add(Command.note("space", isSettingUp ? "x, o or empty" : "play"));
    if (!isSettingUp) {
      all.add(Command.note("< >", "step"));
    }
    all.addAll(super.commands());
    all.add(
        Command.of(
                "mark",
                "TEXT",
                "label the point under the cursor",
                text -> study.edits().label(cursor.on(study.here().game().board()), text))
            .key("*")
            .label("label")
            .asks(
                new Command.Field(
                    "Label:", () -> "", "for the point under the cursor; a lone - removes it")));
    study
        .database()
        .ifPresent(
            database ->
                all.add(
                    Command.of(
                            "games",
                            "list the games that reached this position",
                            () ->
                                database.list(
                                    study.here().game(),
                                    DatabaseLookup.MOST_GAMES,
                                    this::showGames))
                        .key("g")));
    return all;
  }

  @Override
  public String introduction() {
    return "Arrows move the cursor, and space or a click plays there, for either side. Paste a game to study it. Every change is saved.";
  }

  @Override
  void changed() {
    super.changed();
    lookUp();
  }

  @Override
  void describe(BoardPage page) {
    Game game = study.here().game();
    page.title(
            "Study",
            Words.sentences(
                Text.fit(study.title(), LONGEST_TITLE),
                Words.size(game),
                OpeningWords.subtitle(game)))
        .note(
            study.isUnsaved() ? "NOT SAVED" : study.edits().isSettingUp() ? "Setting up" : "",
            study.isUnsaved() ? Ink.WARNING : Ink.KEY)
        .cursor(cursor, study.edits()::place);
    LiveAnalysis analysis = study.analysis();
    List<Line> lines = analysis.lines();
    if (!lines.isEmpty()) {
      page.section(
          analysis.heading(),
          new Rows(study.lineCommands(), (row, columns) -> AnalysisWords.row(lines.get(row))));
    } else if (analysis.isShown()) {
      // As tall as the lines will be, so that the panels below stay where they are.
      page.text(analysis.heading(), analysis.excuse() + "\n \n ");
    }
    analysis.secondOpinion().ifPresent(said -> page.text("Second opinion", said));
    study
        .database()
        .flatMap(DatabaseLookup::found)
        .filter(found -> found.games() > 0)
        .ifPresent(found -> addDatabase(page, found));
    addBranchesAndComment(page);
    page.moves("Moves", study.wholeLine(), study::goTo).status(status(game, lines), Ink.PLAIN);
  }

  private String status(Game game, List<Line> lines) {
    String turn = game.isOver() && game.moveCount() > 0 ? "" : GameWords.of(game);
    return Words.sentences(
        study.position(),
        turn,
        lines.isEmpty()
            ? ""
            : "A adds "
                + Phrases.point(lines.get(0).move())
                + " ("
                + AnalysisWords.worth(lines.get(0))
                + ").");
  }

  private void addDatabase(BoardPage page, FoundGames found) {
    List<FoundGames.Next> next = found.next().stream().limit(MOST_MOVES).toList();
    List<Command> plays =
        next.stream().map(move -> Command.item("", () -> play(move.point()))).toList();
    String heading = "Database: " + Words.count(found.games(), "game") + ", g lists";
    if (next.isEmpty()) {
      page.text(heading, "None goes on from here.");
    } else {
      page.section(
          heading,
          new Rows(
              plays,
              (row, columns) ->
                  DatabaseWords.next(
                      next.get(row), Math.max(0, columns - DatabaseWords.NEXT_WIDTH))));
    }
  }

  private void play(@Nullable Point point) throws CommandException {
    if (point == null) {
      study.edits().pass();
    } else {
      study.edits().place(point);
    }
  }

  private void lookUp() {
    study.database().ifPresent(database -> database.follow(study.here().game()));
  }

  private void showGames(DatabaseLookup.Listing listing) {
    if (listing.games().isEmpty()) {
      news.add(DatabaseWords.none(study.here().game()));
    } else if (window.isTop(this)) {
      window.push(new FoundGamesScreen(listing, study::openGame));
    }
  }

  /** A row for each command, after its key. A click runs it. */
  private record Rows(List<Command> commands, BiFunction<Integer, Integer, String> text)
      implements Section {
    @Override
    public int rows(int columns) {
      return commands.size();
    }

    @Override
    public void draw(Canvas canvas) {
      for (int row = 0; row < commands.size(); row++) {
        Command command = commands.get(row);
        int columns = canvas.columns() - (command.keyName().isEmpty() ? 0 : 2);
        String whole = text.apply(row, columns);
        int end =
            whole.length() <= columns
                ? whole.length()
                : Math.max(0, whole.lastIndexOf(' ', columns));
        canvas.button(0, row, command.label(whole.substring(0, end)));
      }
    }
  }
}
