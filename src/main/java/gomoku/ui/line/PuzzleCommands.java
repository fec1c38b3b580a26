package gomoku.ui.line;

import gomoku.coach.Attempt;
import gomoku.coach.Hint;
import gomoku.coach.Puzzle;
import gomoku.coach.Puzzles;
import gomoku.rules.Point;
import gomoku.store.StoreException;
import gomoku.ui.Coaching;
import gomoku.ui.Player;
import gomoku.ui.Typed;
import gomoku.ui.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Puzzles, which take over the prompt until the player goes back to the game. */
final class PuzzleCommands {
  private static final String HELP =
      "Type a point, hint, undo, again, next, puzzle N, back or quit.";

  private final Dialogue dialogue;
  private final Coaching coaching;
  private @Nullable Hint hint;

  PuzzleCommands(Dialogue dialogue, Player player) {
    this.dialogue = dialogue;
    this.coaching = new Coaching(player);
  }

  /** Plays the puzzle with this id, or the first unsolved one if it is empty, and then others. */
  void run(String id) throws StoreException {
    Attempt attempt = start(id.isEmpty() ? coaching.nextPuzzle() : coaching.find(id));
    dialogue.say(HELP);
    for (String line = dialogue.listen(); line != null; line = dialogue.listen()) {
      String typed = line.toLowerCase(Locale.ROOT);
      if (typed.equals("back")) {
        return;
      }
      try {
        attempt = obey(typed, attempt);
      } catch (StoreException trouble) {
        dialogue.say(trouble.getMessage());
      }
    }
  }

  private Attempt obey(String typed, Attempt attempt) throws StoreException {
    Point point = Typed.point(typed).orElse(null);
    if (point != null) {
      return play(attempt, point);
    }
    if (typed.startsWith("puzzle ")) {
      return start(coaching.find(typed.substring("puzzle ".length()).strip()));
    }
    switch (typed) {
      case "next", "puzzle" -> {
        return start(after(attempt.puzzle()));
      }
      case "again" -> {
        return start(attempt.puzzle());
      }
      case "undo" -> {
        return attempt.state() == Attempt.State.REFUTED
            ? show(attempt.takeBack())
            : start(attempt.puzzle());
      }
      case "board" -> show(attempt);
      case "hint" -> hint(attempt);
      case "quit", "exit" -> dialogue.end();
      case "" -> {}
      default -> dialogue.say(HELP);
    }
    return attempt;
  }

  private Attempt start(Puzzle puzzle) {
    dialogue.say(
        "Puzzle %d, %s%s. %s."
            .formatted(
                puzzle.id(),
                puzzle.grade(),
                coaching.solved().contains(puzzle.id()) ? ", solved before" : "",
                Words.rule(puzzle.game().rule())));
    return show(Attempt.of(puzzle));
  }

  private Attempt play(Attempt attempt, Point point) throws StoreException {
    checkOpen(attempt);
    return show(Dialogue.await(coaching.judge(attempt, point)));
  }

  private void hint(Attempt attempt) throws StoreException {
    checkOpen(attempt);
    if (hint != null) {
      dialogue.say(hint.answer());
      return;
    }
    Hint found = Dialogue.await(coaching.hint(attempt));
    hint = found;
    dialogue.say(found.idea(), "Type hint again for the point.");
  }

  private static void checkOpen(Attempt attempt) throws StoreException {
    if (attempt.state() == Attempt.State.SOLVED) {
      throw new StoreException("This one is solved. Type next, or back.");
    }
  }

  private Attempt show(Attempt attempt) {
    hint = null;
    dialogue.say(Diagram.of(attempt.game()));
    dialogue.say(
        attempt.message(),
        switch (attempt.state()) {
          case OPEN -> "";
          case REFUTED -> "Type another point in its place, or undo.";
          case SOLVED -> "Type next, or back.";
        });
    coaching.player().store().takeNotices().forEach(notice -> dialogue.say("Warning:", notice));
    return attempt;
  }

  /** Returns the next unsolved puzzle, going round. */
  private Puzzle after(Puzzle current) {
    List<Puzzle> puzzles = new ArrayList<>(coaching.puzzles());
    Collections.rotate(puzzles, -puzzles.indexOf(current) - 1);
    return Puzzles.next(puzzles, coaching.solved());
  }
}
