package gomoku.ui;

import static gomoku.coach.Phrases.point;
import static gomoku.ui.Words.does;
import static gomoku.ui.Words.name;
import static gomoku.ui.Words.within;

import gomoku.coach.Names;
import gomoku.engine.Skill;
import gomoku.match.Event;
import gomoku.match.MatchState;
import gomoku.match.Seat;
import gomoku.match.Seats;
import gomoku.rules.Direction;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Outcome;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import gomoku.rules.Swap2;
import gomoku.rules.Swap2.Choice;
import gomoku.rules.Swap2.Role;
import gomoku.store.Progress;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The sentences that say what has just happened in a match, and what has to happen next. */
public final class Status {
  private Status() {}

  /** Returns what an event did, given the state that it led to; empty if the result says it. */
  public static String happened(Event event, MatchState state) {
    return switch (event) {
      case PLAYED -> played(state);
      case CHOSE -> chose(state);
      case UNDONE -> "Taken back.";
      case REDONE -> "Played again.";
      case RESIGNED -> "";
      case STALLED -> "The computer could not find a move. Undo, or start a new game.";
    };
  }

  /** Returns whose turn it is and what they have to do, or else the result. */
  public static String next(MatchState state) {
    Game game = state.game();
    if (game.isOver()) {
      return result(state, game.outcome().orElseThrow());
    }
    String actor = name(state, state.actor());
    if (state.isComputersTurn()) {
      return actor + " is thinking...";
    }
    String lead = actor.equals(Names.YOU) ? "Swap2: " : "Swap2, " + actor + ": ";
    int stone = game.moveCount() + 1;
    return switch (state.stage()) {
      case FIRST_THREE ->
          lead + "place stone " + stone + " of 3, an " + game.toMove() + ". Keep the sides even.";
      case TWO_MORE ->
          lead + "place stone " + stone + " of 5, an " + game.toMove() + ". Keep the sides even.";
      case RESPONDER_CHOOSES -> lead + "take x, take o, or place two more stones.";
      case OPENER_CHOOSES -> lead + "take x or o. The next stone is an o.";
      case SETTLED -> actor.equals(Names.YOU) ? "Your move." : actor + " to move.";
    };
  }

  /** Returns how a bare game stands, calling the sides x and o. */
  public static String of(Game game) {
    if (game.mustPass()) {
      return "x has no legal point, and has to pass.";
    }
    Seats stones = new Seats(new Seat.Human("x"), new Seat.Human("o"));
    Move last = game.lastMove().orElse(null);
    String note =
        last == null || last.point() == null ? "" : overline(game, last.point(), last.side());
    return next(MatchState.of(game, null, stones)) + note;
  }

  /** Returns a Swap2 choice as it is offered. */
  public static String label(Choice choice) {
    return switch (choice) {
      case TAKE_X -> "Take x; the other side moves";
      case TAKE_O -> "Take o, and move next";
      case PLACE_TWO -> "Place two more; they choose";
    };
  }

  /** Returns the advice to try another level, if a finished game calls for it. */
  public static Optional<String> suggestion(MatchState state, Progress progress) {
    OptionalInt level = state.seats().level();
    return state.game().isOver() && level.isPresent()
        ? suggestion(level.getAsInt(), progress)
        : Optional.empty();
  }

  /** Returns the advice to leave a level for another, if the latest results there call for it. */
  public static Optional<String> suggestion(int level, Progress progress) {
    return progress.suggestion(level).stream()
        .mapToObj(
            other ->
                (other > level ? "Three wins in a row: try " : "For an easier game, try ")
                    + Words.title(new Skill.Level(other))
                    + ".")
        .findFirst();
  }

  private static String played(MatchState state) {
    Game game = state.game();
    Move last = game.lastMove().orElse(null);
    if (last == null) {
      return "";
    }
    Point point = last.point();
    if (point == null) {
      return mover(state, last)
          + (game.rewind(game.moveCount() - 1).mustPass()
              ? " had no legal point, and passed."
              : " passed.");
    }
    return mover(state, last)
        + " played "
        + point(point)
        + "."
        + overline(game, point, last.side());
  }

  /** The first three stones of Swap2 are all the opener's, and the next two the responder's. */
  private static String mover(MatchState state, Move last) {
    int number = state.game().moveCount();
    Optional<List<Choice>> choices = state.swap2().map(Swap2::choices);
    if (choices.isPresent() && number <= 3) {
      return name(state, Role.OPENER);
    }
    if (choices.filter(made -> made.contains(Choice.PLACE_TWO)).isPresent() && number <= 5) {
      return name(state, Role.RESPONDER);
    }
    return Words.names(state).of(last.side());
  }

  private static String overline(Game game, Point point, Stone side) {
    for (Direction direction : Direction.values()) {
      int length = game.board().run(point, direction, side).size();
      if (length > 5 && !game.isOver()) {
        return " " + length + " in a row is an overline: only exactly five wins.";
      }
    }
    return "";
  }

  private static String chose(MatchState state) {
    List<Choice> choices = state.swap2().orElseThrow().choices();
    Role chooser = choices.size() == 1 ? Role.RESPONDER : Role.OPENER;
    String who = name(state, chooser);
    return state
        .side(chooser)
        .map(
            side ->
                "%s took %s, so %s %s."
                    .formatted(
                        who,
                        side,
                        does(within(name(state, Seats.other(chooser))), "play"),
                        side.opponent()))
        .orElse(who + " chose to place two more stones.");
  }

  private static String result(MatchState state, Outcome outcome) {
    Role winner = state.winner().orElse(null);
    if (winner == null) {
      return outcome.ending() == Outcome.Ending.FULL_BOARD
          ? "The game is a draw: the board is full."
          : "The game is a draw.";
    }
    String loser = within(name(state, Seats.other(winner)));
    List<Point> line = outcome.line();
    return does(name(state, winner), "win")
        + switch (outcome.ending()) {
          case FIVE -> ": " + point(line.get(0)) + " to " + point(line.get(line.size() - 1)) + ".";
          case FOUL -> ": " + loser + " played a forbidden point.";
          case RESIGNATION -> ": " + loser + " resigned.";
          case TIME -> ": " + loser + " ran out of time.";
          case FORFEIT -> ": " + loser + " forfeited the game.";
          case FULL_BOARD, AGREEMENT -> ".";
        };
  }
}
