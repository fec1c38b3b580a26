package gomoku.ui.control;

import gomoku.coach.Phrases;
import gomoku.database.FoundGames;
import gomoku.engine.Line;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.terminal.Text;
import gomoku.ui.command.Command;
import gomoku.ui.page.BoardBuilder;
import gomoku.ui.page.Cursor;
import gomoku.ui.page.Ink;
import gomoku.ui.words.AnalysisWords;
import gomoku.ui.words.DatabaseWords;
import gomoku.ui.words.GameWords;
import gomoku.ui.words.OpeningWords;
import gomoku.ui.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The viewer of a tree as a study board, with panels for the engine, the book and the database. */
final class StudyPage extends TreePage {
  private static final int MOST_MOVES = 4;
  private static final int LONGEST_TITLE = 30;

  private final StudyController study;
  private final Cursor cursor = new Cursor();

  StudyPage(StudyController study) {
    super(study);
    this.study = study;
    lookUp();
  }

  @Override
  public void onShow() {
    study.resume();
    lookUp();
  }

  @Override
  void changed() {
    super.changed();
    lookUp();
  }

  @Override
  public List<Command> commands() {
    boolean isSettingUp = study.edits().isSettingUp();
    List<Command> all = new ArrayList<>(study.lineCommands());
    all.add(Command.note("space", isSettingUp ? "x, o or empty" : "play"));
    if (!isSettingUp) {
      all.add(Command.note("< >", "step"));
    }
    all.addAll(study.commands());
    all.add(
        Command.of(
                "mark",
                "TEXT",
                "label the point under the cursor",
                text -> study.edits().label(cursor.on(position().board()), text))
            .keyOnly()
            .key("*")
            .label("label")
            .asks(
                new Command.Field(
                    "Label:", () -> "", "for the point under the cursor; a lone - removes it")));
    all.add(
        Command.of("games", "list your database's games from this position", this::listGames)
            .alias("db")
            .key("@")
            .onlyIf(study.database().isPresent(), "A server has no database."));
    return all;
  }

  @Override
  public String introduction() {
    return "Arrows move the cursor, and space or a click plays there, for either side. Paste a game to study it. Every change is saved. On the board, & is a move of your book and ~ one of your database.";
  }

  @Override
  public void describe(BoardBuilder page) {
    Game game = position();
    page.title(
        "Study",
        Words.sentences(
            Text.fit(study.title(), LONGEST_TITLE), Words.size(game), OpeningWords.subtitle(game)));
    page.note(
        study.isUnsaved() ? "NOT SAVED" : study.edits().isSettingUp() ? "Setting up" : "",
        study.isUnsaved() ? Ink.WARNING : Ink.KEY);
    page.cursor(cursor, study.edits()::place);
    describeSigns(page);
    LiveAnalysis analysis = study.analysis();
    if (!analysis.lines().isEmpty()) {
      page.buttons(analysis.heading(), columns -> lineButtons(analysis.lines()));
    } else if (analysis.isShown()) {
      // As tall as the lines will be, so that the panels below stay where they are.
      page.text(analysis.heading(), analysis.excuse() + "\n \n ");
    }
    analysis.secondOpinion().ifPresent(said -> page.text("Second opinion", said));
    study.book().ifPresent(book -> book.describe(page));
    study
        .database()
        .flatMap(DatabaseLookup::found)
        .filter(found -> found.games() > 0)
        .ifPresent(found -> describeDatabase(page, found));
    if (!study.about().isEmpty()) {
      page.text("Game", study.about());
    }
    describePlace(page);
    page.status(status(game, analysis.lines()), Ink.PLAIN);
  }

  private List<Command> lineButtons(List<Line> lines) {
    List<Command> buttons = study.lineCommands();
    for (int row = 0; row < buttons.size(); row++) {
      buttons.get(row).label(AnalysisWords.row(lines.get(row)));
    }
    return buttons;
  }

  private String status(Game game, List<Line> lines) {
    Optional<String> swap = study.analysis().swapAdvice();
    if (swap.isPresent()) {
      return swap.get();
    }
    String turn = game.isOver() && game.moveCount() > 0 ? "" : GameWords.of(game);
    return Words.sentences(
        study.position(),
        turn,
        lines.isEmpty()
            ? ""
            : "A adds %s (%s)."
                .formatted(Phrases.point(lines.get(0).move()), AnalysisWords.worth(lines.get(0))));
  }

  private void describeDatabase(BoardBuilder page, FoundGames found) {
    String heading = "Database: " + Words.count(found.games(), "game") + ", @ lists";
    if (found.next().isEmpty()) {
      page.text(heading, "None goes on from here.");
    } else {
      page.buttons(
          heading,
          columns ->
              found.next().stream().limit(MOST_MOVES).map(move -> play(move, columns)).toList());
    }
  }

  private Command play(FoundGames.Next move, int columns) {
    Point point = move.point();
    return Command.item(
        DatabaseWords.next(move, Math.max(0, columns - DatabaseWords.NEXT_WIDTH)),
        point == null ? study.edits()::pass : () -> study.edits().place(point));
  }

  private void lookUp() {
    study.book().ifPresent(StudyBook::refresh);
    if (study.front.isLive()) {
      study.database().ifPresent(database -> database.follow(position()));
    }
  }

  private void listGames() {
    Game game = position();
    study
        .database()
        .orElseThrow()
        .list(
            game,
            listing -> {
              if (listing.games().isEmpty()) {
                study.front.say(DatabaseWords.none(game));
              } else {
                study.front.show(new FoundGamesPage(listing, study::openGame));
              }
            });
  }
}
