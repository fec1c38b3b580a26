package gomoku.ui.line;

import gomoku.coach.Attempt;
import gomoku.coach.Puzzle;
import gomoku.ui.Coaching;
import gomoku.ui.command.Context;
import gomoku.ui.control.FrontEnd;
import gomoku.ui.control.PuzzleController;
import gomoku.ui.words.Words;

/** Puzzles in line mode. */
final class LinePuzzles implements LineView {
  private final LineIo io;
  private final Coaching coaching;
  private final PuzzleController puzzles;

  LinePuzzles(FrontEnd front, LineIo io, Puzzle first) {
    this.io = io;
    this.coaching = new Coaching(front.player());
    this.puzzles = new PuzzleController(front, first, this::changed, point -> {});
  }

  @Override
  public Context context() {
    return puzzles;
  }

  @Override
  public void show() {
    Puzzle puzzle = puzzles.attempt().puzzle();
    io.say(
        "Puzzle %d, %s%s. %s."
            .formatted(
                puzzle.id(),
                puzzle.grade(),
                coaching.solved().contains(puzzle.id()) ? ", solved before" : "",
                Words.rule(puzzle.game().rule())));
    showBoard();
    io.say("Type a point, hint, undo, again, next, puzzle N, back or quit.");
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
    io.say(Diagram.of(attempt.game(), puzzles.marks()));
    io.say(
        attempt.message(),
        switch (attempt.state()) {
          case OPEN -> "";
          case REFUTED -> "Type another point in its place, or undo.";
          case SOLVED -> "Type next, or back.";
        });
  }
}
