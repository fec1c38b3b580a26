package gomoku.ui.words;

import gomoku.coach.Persona;
import gomoku.coach.Phrases;
import gomoku.coach.Remarks;
import gomoku.engine.Skill;
import gomoku.match.MatchState;
import gomoku.match.Seat;
import gomoku.rules.Direction;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Opening;
import gomoku.rules.Outcome;
import gomoku.rules.Outcome.Ending;
import gomoku.rules.Point;
import gomoku.rules.Role;
import gomoku.rules.Step;
import gomoku.rules.Stone;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** What was last played in a game, what is due next, and how it ended. */
public record GameWords(PlayerNames names) {
  public static final String DEAD = "Nobody can make five any more, so agree a draw.";

  /** How a bare game stands, calling the sides x and o. */
  public static String of(Game game) {
    if (game.mustPass()) {
      return "x has no legal point, and has to pass.";
    }
    String stand =
        game.outcome()
            .map(outcome -> result(outcome, side -> side + " wins", Stone::toString))
            .orElse(game.toMove() + " to move.");
    return Words.sentences(stand, whyNoWin(game));
  }

  /** Whose turn it is and what they have to do, or else the result. */
  public String next() {
    MatchState state = names.state();
    Opening opening = state.opening();
    if (state.isCalledOff()) {
      return "The game was called off, with no result.";
    }
    if (opening.isDrawnByPasses()) {
      return "The game is a draw: both players passed.";
    }
    if (state.isOver()) {
      return result(
          state.game().outcome().orElseThrow(),
          side -> names.withSide(opening.holder(side)) + names.verb(opening.holder(side), "win"),
          side -> names.within(opening.holder(side)));
    }
    return Words.sentences(isDead(state.game()) ? DEAD : "", turn());
  }

  /** Whether a game goes on that nobody can win. */
  public static boolean isDead(Game game) {
    return !game.isOver() && !game.rule().leavesRoomToWin(game.board());
  }

  private String turn() {
    MatchState state = names.state();
    Opening opening = state.opening();
    Role actor = state.actor();
    if (state.isComputersTurn()) {
      return names.name(actor) + " is thinking...";
    }
    if (opening.isSettled()) {
      return actor == names.you() ? "Your move." : names.withSide(actor) + " to move.";
    }
    return opening.rule().title()
        + (actor == names.you() ? "" : ", " + names.name(actor))
        + ": "
        + OpeningWords.task(opening);
  }

  /** The latest decision, and who made it. */
  public String latest() {
    Opening now = names.state().opening();
    Opening before = now.previous().orElse(null);
    Move move = now.game().lastMove().orElse(null);
    if (before == null || move == null) {
      return "";
    }
    if (before.game().moveCount() == now.game().moveCount()) {
      return OpeningWords.done(now, names);
    }
    String mover = names.name(before.step().by());
    if (move.point() == null) {
      return mover + (before.game().mustPass() ? " had no legal point, and passed." : " passed.");
    }
    return Words.sentences(
        mover
            + (before.step() instanceof Step.Keep ? " kept " : " played ")
            + Phrases.move(move)
            + ".",
        whyNoWin(now.game()));
  }

  /** Whether {@link #latest} says more than the board shows, and so should outlast the reply. */
  public boolean latestExplains() {
    Opening now = names.state().opening();
    return longestRun(now.game()) >= 5
        || now.previous()
            .map(Opening::step)
            .filter(step -> step instanceof Step.Choose || step instanceof Step.Keep)
            .isPresent();
  }

  /** The computer's remark on the game as it stands, if it has one; at first, its greeting. */
  public Optional<String> remark() {
    MatchState state = names.state();
    Seat.Computer computer = state.seats().computer().orElse(null);
    if (computer == null || computer.skill() instanceof Skill.External || state.isComputersTurn()) {
      return Optional.empty();
    }
    Persona persona = Persona.of(computer.skill());
    long seed = computer.opponent().seed();
    Role player = state.seats().soloRole().orElseThrow();
    return !state.isOver() && state.takeBack(player).isEmpty()
        ? Optional.of(Remarks.greeting(persona, seed))
        : state.side(player.other()).flatMap(side -> Remarks.on(persona, state.game(), side, seed));
  }

  private static String whyNoWin(Game game) {
    int length = longestRun(game);
    if (length < 5) {
      return "";
    }
    return length > 5
        ? length + " in a row is an overline: only exactly five wins."
        : "Five that is blocked at both ends does not win.";
  }

  /** The most in a row through the last stone of a game that goes on. */
  private static int longestRun(Game game) {
    Move last = game.lastMove().orElse(null);
    Point point = last == null ? null : last.point();
    if (last == null || point == null || game.isOver()) {
      return 0;
    }
    return Stream.of(Direction.values())
        .mapToInt(direction -> game.board().run(point, direction, last.side()).size())
        .max()
        .orElse(0);
  }

  private static String result(
      Outcome outcome, Function<Stone, String> wins, Function<Stone, String> name) {
    Stone winner = outcome.winner();
    if (winner == null) {
      return outcome.ending() == Ending.FULL_BOARD
          ? "The game is a draw: the board is full."
          : "The game is a draw.";
    }
    String loser = name.apply(winner.opponent());
    List<Point> line = outcome.line();
    return wins.apply(winner)
        + switch (outcome.ending()) {
          case FIVE ->
              ": "
                  + Phrases.point(line.get(0))
                  + " to "
                  + Phrases.point(line.get(line.size() - 1))
                  + ".";
          case FOUL -> ": " + loser + " played a forbidden point.";
          case RESIGNATION -> ": " + loser + " resigned.";
          case TIME -> ": " + loser + " ran out of time.";
          case FORFEIT -> ": " + loser + " forfeited the game.";
          case FULL_BOARD, AGREEMENT -> ".";
        };
  }
}
