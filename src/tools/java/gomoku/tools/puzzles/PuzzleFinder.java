package gomoku.tools.puzzles;

import gomoku.coach.Puzzle;
import gomoku.coach.PuzzleTheme;
import gomoku.engine.Engine;
import gomoku.engine.Limits;
import gomoku.engine.Line;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import gomoku.shape.Shape;
import gomoku.shape.ShapeReader;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Decides whether a position makes a good puzzle. The cheap tests come first. */
final class PuzzleFinder {
  /** Past this the checker gives up, which keeps the whole file quick to check. */
  private static final long BUDGET = 12_000;

  private static final int MOST_WINS = 2;
  private static final int MOST_DEFENCES = 3;

  /** A defence must leave a game worth playing, and not only put the loss out of sight. */
  private static final int LEAST_SCORE = -250;

  private static final Limits OTHER_WINS = Limits.NONE.withNodes(3_000);
  private static final Limits STILL_HOLDS = Limits.NONE.withNodes(25_000);

  private final Engine engine = new Engine(8, 1);

  /** A win by fours and threes, in exactly so many plies. */
  Optional<Puzzle> win(Game game, int plies) {
    Checker checker = new Checker(game, game.toMove(), BUDGET);
    if (checker.shortest(plies) != plies) {
      return Optional.empty();
    }
    return sharp(game, checker, plies, checker.winningThreats(plies));
  }

  /** A win that starts with this quiet move, where no threat wins as soon. */
  Optional<Puzzle> quietWin(Game game, Point first, int plies) {
    Checker checker = new Checker(game, game.toMove(), 3 * BUDGET);
    boolean proved =
        checker.shortest(plies) == 0
            && checker.winsBy(first, plies)
            && !checker.winsBy(first, plies - 2);
    return proved ? sharp(game, checker, plies, List.of(first)) : Optional.empty();
  }

  /** A win for o under Renju that would not be there if x could play anywhere. */
  Optional<Puzzle> trap(Game game, int plies) {
    Checker free = new Checker(Game.setUp(game.board(), Rule.FREESTYLE, Stone.O), Stone.O, BUDGET);
    return free.shortest(plies) > 0 || free.gaveUp()
        ? Optional.empty()
        : win(game, plies).filter(each -> each.themes().contains(PuzzleTheme.FORBIDDEN_POINT));
  }

  /** A puzzle that many first moves solve teaches nothing. */
  private Optional<Puzzle> sharp(Game game, Checker checker, int plies, List<Point> answers) {
    if (answers.size() > MOST_WINS || checker.gaveUp()) {
      return Optional.empty();
    }
    Set<Point> others = new HashSet<>(game.board().emptyPoints());
    answers.forEach(others::remove);
    boolean forced = !ShapeReader.of(game).making(Shape.FIVE, game.toMove().opponent()).isEmpty();
    if (forced || (plies <= 7 && !answers.containsAll(checker.winningThreats(plies + 2)))) {
      return Optional.empty();
    }
    Integer another = engine.analyze(game, OTHER_WINS.withMoves(others)).best().winIn();
    if (another != null && another > 0) {
      return Optional.empty();
    }
    List<Point> line = new Checker(game, game.toMove(), Long.MAX_VALUE).line(answers.get(0), plies);
    return line.size() == plies
        ? Optional.of(Grader.win(game, plies, answers, line))
        : Optional.empty();
  }

  /** The plies of the win that the other side threatens, up to a most; 0 if there is none. */
  static int threat(Game game, int most) {
    return new Checker(game, game.toMove().opponent(), BUDGET).shortest(most);
  }

  /** A defence to a win in {@code threat} plies, where all but a few moves lose. */
  Optional<Puzzle> defence(Game game, int threat) {
    Stone side = game.toMove();
    int plies = threat + 4;
    int most = threat == 3 ? 1 : MOST_DEFENCES;
    Checker checker = new Checker(game, side.opponent(), BUDGET / 3);
    // Showing that a move holds is what costs, so a short look has to narrow the field first.
    int field = threat == 3 ? 4 : 6;
    if (checker.holding(threat == 3 ? 3 : threat + 2, field + 1).size() > field) {
      return Optional.empty();
    }
    List<Point> answers = checker.holding(plies, most + 1);
    ShapeReader shapes = ShapeReader.of(game);
    long fours = answers.stream().filter(move -> shapes.made(move, side).holdsFour()).count();
    // A four that only puts the question off is no answer, and a three needs a wrong end.
    if (checker.gaveUp()
        || answers.isEmpty()
        || answers.size() > (fours > 0 ? 1 : most)
        || (threat == 3 && fours == 0 && checker.holding(3, 2).size() < 2)
        || !answers.stream().allMatch(move -> holds(game, move))) {
      return Optional.empty();
    }
    Checker fresh = new Checker(game, side.opponent(), Long.MAX_VALUE);
    List<Point> line = fresh.line(fresh.winningThreats(threat).get(0), threat);
    return Optional.of(Grader.defence(game, plies, answers, line))
        .filter(puzzle -> !puzzle.themes().isEmpty());
  }

  private boolean holds(Game game, Point move) {
    Line reply = engine.analyze(game.play(move).orElseThrow(), STILL_HOLDS).best();
    return reply.winIn() == null && -reply.score() >= LEAST_SCORE;
  }
}
