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

  /** A defence that holds has no proof to end its search. */
  private static final Limits HOLDING = Limits.NONE.withNodes(300_000);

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

  /** The move let the win go, or did not hold. */
  public record Refuted(Refutation refutation) implements Feedback {}

  /** The move made five, or held. */
  public record Found(Idea idea) implements Feedback {}

  /** The win to find, or the one to stop with what stops it. */
  public record Solution(@Nullable ForcedWin win, List<Idea> defences) implements Feedback {}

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
    Analyst analyst = new Analyst(engine, stop);
    boolean defending = puzzle.kind() == Puzzle.Kind.DEFEND;
    if (defending
        ? puzzle.answers().contains(point)
        : after.outcome().map(Outcome::winner).isPresent()) {
      return found(analyst, point);
    }
    List<Point> rest = restOfLine(after);
    if (!rest.isEmpty()) {
      return kept(point, rest.get(0), rest.size() - 1);
    }
    boolean bySearch = defending && puzzle.isOwn() && !puzzle.line().contains(point);
    Evaluation answer = analyst.evaluate(after, (bySearch ? HOLDING : LIMITS).withMillis(millis));
    if (bySearch && holds(analyst, answer.before(point), millis)) {
      return found(analyst, point);
    }
    Point reply = answer.best();
    if (!defending && (answer.isLost() || after.mustPass())) {
      return kept(point, reply, Math.max(1, answer.plies() - 1));
    }
    return new Attempt(
        puzzle,
        after,
        asked,
        State.REFUTED,
        new Refuted(Refutation.of(analyst, after, point, answer)));
  }

  /** A move holds if it keeps a fair chance, or as much of one as the known defence does. */
  private boolean holds(Analyst analyst, Evaluation tried, long millis) {
    if (tried.isLost() || tried.chance() >= Evaluation.HOLDS) {
      return !tried.isLost();
    }
    Game known = asked.play(puzzle.answers().get(0)).orElseThrow();
    return tried.chance()
        >= analyst.evaluate(known, HOLDING.withMillis(millis)).before(null).chance();
  }

  private Attempt found(Analyst analyst, Point point) {
    ForcedWin stopped = puzzle.kind() == Puzzle.Kind.DEFEND ? threat(analyst) : null;
    Idea idea = Idea.of(asked, point, stopped, null).chief();
    return new Attempt(
        puzzle, asked.play(point).orElseThrow(), asked, State.SOLVED, new Found(idea));
  }

  /** What the board shows beside the words on what just happened. */
  public Scene scene() {
    Scene scene = Scene.of(game);
    if (last instanceof Refuted refuted) {
      return refuted.refutation().scene();
    }
    if (last instanceof Solution solution) {
      ForcedWin win = solution.win();
      if (puzzle.kind() == Puzzle.Kind.WIN && win != null) {
        return scene.playing(win.line()).lighting(win.stones());
      }
      return scene.lighting(solution.defences().get(0).stones()).advising(puzzle.answers());
    }
    if (last instanceof Kept kept) {
      return scene.lighting(kept.idea().stones());
    }
    return last instanceof Found found ? scene.lighting(found.idea().stones()) : scene;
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
      ForcedWin threat = threat(new Analyst(engine, stop));
      solution =
          new Solution(
              threat,
              puzzle.answers().stream()
                  .map(it -> Idea.of(start, it, threat, null).chief())
                  .toList());
    } else if (puzzle.line().isEmpty()) {
      solution =
          new Solution(new Analyst(engine, stop).win(start, LIMITS).orElseThrow(), List.of());
    } else {
      solution = new Solution(new ForcedWin(start, puzzle.line()), List.of());
    }
    return new Attempt(puzzle, start, start, State.SHOWN, solution);
  }

  /** The player's own mistake may have made the danger, so that there is none to stop. */
  private @Nullable ForcedWin threat(Analyst analyst) {
    return puzzle.isOwn()
        ? analyst.threat(puzzle.game(), Reviewer.GLANCE).orElse(null)
        : new ForcedWin(Analyst.passed(puzzle.game()), puzzle.line());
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
        puzzle, next, next, State.OPEN, new Kept(Idea.of(asked, point).chief(), reply, plies));
  }
}
