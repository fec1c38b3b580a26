package gomoku.ui.line;

import gomoku.coach.Attempt;
import gomoku.coach.Puzzle;
import gomoku.rules.Point;
import gomoku.ui.PuzzleChoice;
import gomoku.ui.Training;
import gomoku.ui.command.Command;
import gomoku.ui.command.Context;
import gomoku.ui.control.FrontEnd;
import gomoku.ui.control.PuzzleController;
import gomoku.ui.control.PuzzleMenu;
import gomoku.ui.words.PuzzleWords;
import gomoku.ui.words.Words;
import java.util.List;
import java.util.Map;

/** Puzzles in line mode. */
final class LinePuzzles implements LineView {
  private final LineIo io;
  private final Training training;
  private final PuzzleController puzzles;

  LinePuzzles(FrontEnd front, LineIo io, PuzzleChoice choice) {
    this.io = io;
    this.training = new Training(front.player());
    this.puzzles = new PuzzleController(front, choice, this::changed, point -> {});
  }

  @Override
  public Context context() {
    return puzzles;
  }

  @Override
  public List<Command> commands() {
    return List.of(
        Command.of("themes", "the daily puzzle, the rush and the themes", this::themes)
            .alias("more"));
  }

  @Override
  public boolean expectsNews() {
    return puzzles.rush().isPresent() && puzzles.isOpen();
  }

  @Override
  public void show() {
    Puzzle puzzle = puzzles.attempt().puzzle();
    io.say(
        "%s, %s%s."
            .formatted(
                puzzles.title(),
                PuzzleWords.grade(puzzle.grade()),
                training.solved().contains(puzzle.id()) ? ", solved before" : ""),
        Words.rule(puzzle.start().rule()) + ".",
        "Rated " + puzzle.rating() + ".",
        PuzzleWords.advice(puzzle));
    showBoard();
    io.say(
        puzzles.rush().isPresent()
            ? "Type a point, next, back or quit."
            : "Type a point, hint, solution, undo, again, next, themes, puzzle N, back or quit.");
  }

  private void themes() {
    for (PuzzleMenu.Entry entry : PuzzleMenu.entries(training)) {
      io.say("  puzzle %-17s %s (%s)".formatted(entry.word(), entry.help(), entry.detail()));
    }
  }

  private void changed(Attempt before) {
    if (before.puzzle().id() == puzzles.attempt().puzzle().id()) {
      showBoard();
    } else {
      show();
    }
  }

  private void showBoard() {
    Attempt attempt = puzzles.attempt();
    Map<Point, Integer> numbers = puzzles.numbers();
    io.say(
        numbers.isEmpty()
            ? Diagram.of(puzzles.board(), puzzles.marks())
            : Diagram.numbered(puzzles.board(), puzzles.marks(), numbers));
    io.say(
        puzzles.message(),
        switch (attempt.state()) {
          case OPEN -> puzzles.isOpen() ? "" : "Type again, next or back.";
          case REFUTED -> "Type another point in its place, or undo.";
          case SOLVED, SHOWN -> "Type next, or back.";
        });
    if (!(attempt.last() instanceof Attempt.Kept)) {
      io.say(
          puzzles.standing(),
          expectsNews() ? Words.clock(puzzles.rush().orElseThrow().millisLeft()) + " left." : "");
    }
  }
}
