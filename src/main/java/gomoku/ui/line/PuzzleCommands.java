package gomoku.ui.line;

import gomoku.coach.Attempt;
import gomoku.coach.Hint;
import gomoku.coach.Puzzle;
import gomoku.coach.Puzzles;
import gomoku.rules.Point;
import gomoku.store.OwnPuzzle;
import gomoku.store.Trouble;
import gomoku.ui.Player;
import gomoku.ui.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puzzles, which take over the prompt until the player goes back to the game. */
final class PuzzleCommands {
  private static final long TASK_MILLIS = 3000;
  private static final String HELP =
      "Type a point, hint, undo, again, next, puzzle N, back or quit.";

  private final Dialogue dialogue;
  private final Player player;
  private @Nullable Hint hint;

  PuzzleCommands(Dialogue dialogue, Player player) {
    this.dialogue = dialogue;
    this.player = player;
  }

  /** Plays the puzzle with this id, or the first unsolved one if it is empty, and then others. */
  void run(String id) throws Trouble {
    Attempt attempt = start(id.isEmpty() ? Puzzles.next(all(), solved()) : find(id));
    dialogue.say(HELP);
    for (String line = dialogue.listen(); line != null; line = dialogue.listen()) {
      String typed = line.toLowerCase(Locale.ROOT);
      if (typed.equals("back")) {
        return;
      }
      try {
        attempt = obey(typed, attempt);
      } catch (Trouble trouble) {
        dialogue.say(trouble.getMessage());
      }
    }
  }

  private Attempt obey(String typed, Attempt attempt) throws Trouble {
    Point point = Typed.point(typed).orElse(null);
    if (point != null) {
      return play(attempt, point);
    }
    if (typed.startsWith("puzzle ")) {
      return start(find(typed.substring("puzzle ".length()).strip()));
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
                solved().contains(puzzle.id()) ? ", solved before" : "",
                Words.rule(puzzle.game().rule())));
    return show(Attempt.of(puzzle));
  }

  private Attempt play(Attempt attempt, Point point) throws Trouble {
    checkOpen(attempt);
    Attempt next =
        Dialogue.await(
            player
                .engines()
                .submit(TASK_MILLIS, (engine, millis, stop) -> attempt.play(engine, point, stop)));
    if (next.state() == Attempt.State.SOLVED) {
      player.store().update(progress -> progress.withSolved(next.puzzle().id()));
    }
    return show(next);
  }

  private void hint(Attempt attempt) throws Trouble {
    checkOpen(attempt);
    if (hint != null) {
      dialogue.say(hint.answer());
      return;
    }
    Hint found =
        Dialogue.await(
            player
                .engines()
                .submit(
                    TASK_MILLIS,
                    (engine, millis, stop) ->
                        Hint.find(engine, attempt.winning(), attempt.names(), stop)));
    hint = found;
    dialogue.say(found.idea(), "Type hint again for the point.");
  }

  private static void checkOpen(Attempt attempt) throws Trouble {
    if (attempt.state() == Attempt.State.SOLVED) {
      throw new Trouble("This one is solved. Type next, or back.");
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
    player.store().takeNotices().forEach(notice -> dialogue.say("Warning:", notice));
    return attempt;
  }

  /** Returns the next unsolved puzzle, going round. */
  private Puzzle after(Puzzle current) {
    List<Puzzle> puzzles = all();
    Collections.rotate(puzzles, -puzzles.indexOf(current) - 1);
    return Puzzles.next(puzzles, solved());
  }

  private Puzzle find(String id) throws Trouble {
    return all().stream()
        .filter(puzzle -> String.valueOf(puzzle.id()).equals(id))
        .findFirst()
        .orElseThrow(
            () ->
                new Trouble(
                    "There is no puzzle %s. They run from 1 to %d, and your own from %d."
                        .formatted(Typed.quoted(id), Puzzles.shipped().size(), Puzzle.FIRST_OWN)));
  }

  private List<Puzzle> all() {
    List<Puzzle> puzzles = new ArrayList<>(Puzzles.shipped());
    for (OwnPuzzle own : player.store().progress().ownPuzzles()) {
      puzzles.add(new Puzzle(own.id(), own.game(), own.winIn()));
    }
    return puzzles;
  }

  private Set<Integer> solved() {
    return player.store().progress().solved();
  }
}
