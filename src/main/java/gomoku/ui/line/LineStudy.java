package gomoku.ui.line;

import gomoku.database.GameSummary;
import gomoku.engine.Line;
import gomoku.rules.Game;
import gomoku.ui.command.Command;
import gomoku.ui.command.Context;
import gomoku.ui.command.TypedText;
import gomoku.ui.control.DatabaseLookup;
import gomoku.ui.control.LiveAnalysis;
import gomoku.ui.control.StudyController;
import gomoku.ui.words.AnalysisWords;
import gomoku.ui.words.DatabaseWords;
import gomoku.ui.words.GameWords;
import gomoku.ui.words.OpeningWords;
import gomoku.ui.words.Words;
import java.util.List;

/** The study board in line mode. The engine answers once for each position. */
final class LineStudy implements LineView {
  private static final int MOST_GAMES = 20;
  private static final int BAR_WIDTH = 10;

  private final LineIo io;
  private final StudyController study;
  private List<GameSummary> listed = List.of();

  LineStudy(LineIo io, StudyController study) {
    this.io = io;
    this.study = study;
    study.analysis().answerBriefly(this::showLines);
  }

  @Override
  public Context context() {
    return study;
  }

  @Override
  public void show() {
    // Moving to where a review was left has shown the board already.
    if (study.resume()) {
      return;
    }
    Game game = study.here().game();
    new LineTree(io, study)
        .show(
            Words.sentences(
                OpeningWords.name(game).map(name -> name + ".").orElse(""),
                game.isOver() && game.moveCount() > 0 ? "" : GameWords.of(game),
                reminder()));
    listed = List.of();
  }

  @Override
  public List<Command> commands() {
    String none = "A server has no database.";
    boolean hasDatabase = study.database().isPresent();
    return List.of(
        Command.of(
                "games",
                "list what your database has from this position",
                () ->
                    study
                        .database()
                        .orElseThrow()
                        .list(study.here().game(), MOST_GAMES, this::showGames))
            .alias("db")
            .onlyIf(hasDatabase, none),
        Command.of(
                "game",
                "N",
                "open a game from that list",
                number ->
                    study.openGame(
                        listed.get(
                            TypedText.number(number, 1, listed.size(), "The number of the game")
                                - 1)))
            .onlyIf(hasDatabase, none)
            .onlyIf(!listed.isEmpty(), "Type games first, for a list."));
  }

  @Override
  public String reminder() {
    return "Type a point, next, previous or help.";
  }

  private void showLines() {
    List<Line> lines = study.analysis().lines();
    if (!lines.isEmpty()) {
      io.say(study.analysis().heading() + ". To add a line, type add and its letter.");
    }
    for (int index = 0; index < lines.size(); index++) {
      io.say(LiveAnalysis.letter(index) + " " + AnalysisWords.row(lines.get(index)));
    }
    study.analysis().secondOpinion().ifPresent(io::say);
  }

  private void showGames(DatabaseLookup.Listing listing) {
    listed = listing.games();
    if (listed.isEmpty()) {
      io.say(DatabaseWords.none(study.here().game()));
      return;
    }
    io.say(
        listing.found().next().stream().map(next -> DatabaseWords.next(next, BAR_WIDTH)).toList());
    io.say(
        DatabaseWords.listed(listed.size(), listing.found())
            + ". To open one, type game and its number.");
    for (int index = 0; index < listed.size(); index++) {
      io.say(
          (index + 1) + ".",
          DatabaseWords.players(listed.get(index)) + ":",
          DatabaseWords.details(listed.get(index)));
    }
  }
}
