package gomoku.coach;

import gomoku.engine.Engine;
import gomoku.engine.Limits;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Outcome;
import gomoku.rules.Point;
import gomoku.rules.Refusal;
import gomoku.rules.Stone;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle being solved. Any move that is proved to keep the win is accepted.
 *
 * @param game the board to show; after a wrong move it holds that move and the reply
 * @param asked the latest position in which the solver was to move, and had not gone wrong
 * @param last what just happened
 */
public record Attempt(Puzzle puzzle, Game game, Game asked, State state, Feedback last) {
  /** A proof ends the search, so only a wrong move costs this much. */
  private static final Limits LIMITS = Limits.NONE.withNodes(1_000_000);

  /** How the attempt stands. */
  public enum State {
    OPEN,
    REFUTED,
    SOLVED,
    /** The solver has asked for the solution. */
    SHOWN
  }

  /** What a step in an attempt did. */
  public sealed interface Feedback {}

  /** The puzzle was set, or a wrong move was taken back. */
  public record Asked(boolean again) implements Feedback {}

  /** The rules do not allow the move. */
  public record Illegal(Refusal refusal) implements Feedback {}

  /** The move keeps the win, in so many more plies. The reply is null for a pass. */
  public record Kept(Idea idea, @Nullable Point reply, int plies) implements Feedback {}

  /** The move let the win go. With no reply, it filled the board. */
  public record Escaped(Point point, @Nullable Idea reply) implements Feedback {}

  /** The move loses. */
  public record Lost(Point point, ForcedWin win) implements Feedback {}

  /** The move made five, or held. */
  public record Found(Idea idea) implements Feedback {}

  /** The win to find, or the one to stop with what stops it. */
  public record Solution(ForcedWin win, List<Idea> defences) implements Feedback {}

  public static Attempt of(Puzzle puzzle) {
    Game game = puzzle.game();
    return new Attempt(puzzle, game, game, State.OPEN, new Asked(false));
  }

  public Stone solver() {
    return asked.toMove();
  }

  public boolean isFinished() {
    return state == State.SOLVED || state == State.SHOWN;
  }

  public Attempt takeBack() {
    return new Attempt(puzzle, asked, asked, State.OPEN, new Asked(true));
  }

  /** Judges a move and answers it, within about so long. It replaces a refuted move. */
  public Attempt play(Engine engine, Point point, long millis, BooleanSupplier stop) {
    if (isFinished()) {
      return this;
    }
    if (asked.play(point) instanceof Refusal refusal) {
      return new Attempt(puzzle, asked, asked, State.OPEN, new Illegal(refusal));
    }
    Game after = asked.play(point).orElseThrow();
    boolean defending = puzzle.kind() == Puzzle.Kind.DEFEND;
    if (defending
        ? puzzle.answers().contains(point)
        : after.outcome().map(Outcome::winner).isPresent()) {
      Idea idea = Idea.of(asked, point, defending ? threat() : null, null);
      return new Attempt(puzzle, after, asked, State.SOLVED, new Found(idea));
    }
    List<Point> rest = restOfLine(after);
    if (!rest.isEmpty()) {
      return kept(point, rest.get(0), rest.size() - 1);
    }
    Analyst analyst = new Analyst(engine, stop);
    Evaluation answer = analyst.evaluate(after, LIMITS.withMillis(millis));
    Point reply = answer.best();
    if (!defending && (answer.isLost() || after.mustPass())) {
      return kept(point, reply, Math.max(1, answer.plies() - 1));
    }
    ForcedWin win = analyst.playOut(after, answer).orElse(null);
    if (win != null) {
      return new Attempt(puzzle, after, asked, State.REFUTED, new Lost(point, win));
    }
    return reply == null
        ? new Attempt(puzzle, after, asked, State.REFUTED, new Escaped(point, null))
        : new Attempt(
            puzzle,
            after.play(reply).orElseThrow(),
            asked,
            State.REFUTED,
            new Escaped(point, Idea.of(after, reply)));
  }

  /** A defence's hint keeps to its proved answers, whatever a short search would like. */
  public Hint hint(Engine engine, BooleanSupplier stop) {
    boolean defending = puzzle.kind() == Puzzle.Kind.DEFEND;
    return Hint.find(engine, asked, Set.copyOf(defending ? puzzle.answers() : List.of()), stop);
  }

  /** Gives up, and shows the solution from the start. The player's own puzzles need a search. */
  public Attempt solution(Engine engine, BooleanSupplier stop) {
    Game start = puzzle.game();
    Solution solution;
    if (puzzle.kind() == Puzzle.Kind.DEFEND) {
      ForcedWin threat = threat();
      solution =
          new Solution(
              threat,
              puzzle.answers().stream().map(it -> Idea.of(start, it, threat, null)).toList());
    } else if (puzzle.line().isEmpty()) {
      solution =
          new Solution(new Analyst(engine, stop).win(start, LIMITS).orElseThrow(), List.of());
    } else {
      solution = new Solution(new ForcedWin(start, puzzle.line()), List.of());
    }
    return new Attempt(puzzle, start, start, State.SHOWN, solution);
  }

  private ForcedWin threat() {
    return new ForcedWin(Analyst.passed(puzzle.game()), puzzle.line());
  }

  /** What follows in the puzzle's own line of a win, while the game has kept to it. */
  private List<Point> restOfLine(Game after) {
    List<Point> line = puzzle.line();
    List<Move> played = after.moves().subList(puzzle.game().moveCount(), after.moveCount());
    boolean follows =
        puzzle.kind() == Puzzle.Kind.WIN
            && played.size() < line.size()
            && IntStream.range(0, played.size())
                .allMatch(ply -> line.get(ply).equals(played.get(ply).point()));
    return follows ? line.subList(played.size(), line.size()) : List.of();
  }

  private Attempt kept(Point point, @Nullable Point reply, int plies) {
    Game after = asked.play(point).orElseThrow();
    Game next = (reply == null ? after.pass() : after.play(reply)).orElseThrow();
    return new Attempt(
        puzzle, next, next, State.OPEN, new Kept(Idea.of(asked, point), reply, plies));
  }
}
