package gomoku.engine;

import gomoku.rules.Area;
import gomoku.rules.Decision;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import gomoku.rules.StoneSymmetries;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The first few stones of a game: varied in ordinary play, and level where sides are picked. */
record EarlyMoves(
    Engine engine, Game game, long millis, BooleanSupplier stop, RandomGenerator random) {
  /** Moves vary while there are fewer stones than this. */
  private static final int EARLY = 6;

  private static final int VARIED_LINES = 4;
  private static final long VARIED_NODES = 800_000;

  /** A difference in score that is worth about three games in a hundred. */
  private static final int AS_GOOD = 25;

  private static final int SAMPLES = 24;
  private static final int FINALISTS = 4;
  private static final long SAMPLE_NODES = 3_000;
  private static final long JUDGING_NODES = 40_000;

  private record Offer(Point point, int imbalance) {}

  int stones() {
    return game.board().stones(Stone.X).size() + game.board().stones(Stone.O).size();
  }

  boolean isEarly() {
    return stones() < EARLY;
  }

  /** The centre or, where the board has room for it to be as good, a point beside it. */
  Point firstStone() {
    return around(game.board().centre(), game.size() >= 13 ? 1 : 0, Area.ANYWHERE).get(0);
  }

  /** Picks among the moves that are as good as the best. A proved result is never varied. */
  Point variedMove(Limits limits) {
    Limits several =
        limits.withLines(VARIED_LINES).withNodes(Math.min(limits.nodes(), VARIED_NODES));
    Analysis analysis = engine.analyze(game, several, stop, found -> {});
    Line best = analysis.best();
    List<Line> good =
        analysis.lines().stream()
            .filter(line -> line.winIn() == null && line.score() >= best.score() - AS_GOOD)
            .toList();
    Line chosen = good.isEmpty() ? best : good.get(random.nextInt(good.size()));
    return stones() == 1 ? anyMirror(chosen.move()) : chosen.move();
  }

  /** A lone stone in the centre looks the same from every side. */
  private Point anyMirror(Point reply) {
    List<Point> stone = game.board().stones(game.toMove().opponent());
    Point centre = game.board().centre();
    if (stone.isEmpty() || !stone.get(0).equals(centre)) {
      return reply;
    }
    int across = (reply.column() - centre.column()) * (random.nextBoolean() ? 1 : -1);
    int up = (reply.row() - centre.row()) * (random.nextBoolean() ? 1 : -1);
    Point mirror =
        random.nextBoolean()
            ? new Point(centre.column() + across, centre.row() + up)
            : new Point(centre.column() + up, centre.row() + across);
    return game.board().isEmpty(mirror) ? mirror : reply;
  }

  /** The first two stones are for variety; each later one is the most level of a random sample. */
  Point balancedStone(Area area) {
    Point focus =
        game.moves().stream()
            .map(move -> move.point())
            .filter(point -> point != null)
            .findFirst()
            .orElse(game.board().centre());
    if (stones() < 2) {
      return around(focus, stones() == 0 ? game.size() / 3 : 2, area).get(0);
    }
    List<Point> sample = around(focus, 5, area).stream().limit(SAMPLES).toList();
    List<Point> finalists =
        mostLevel(sample, SAMPLE_NODES, millis / 2).stream().limit(FINALISTS).toList();
    return mostLevel(finalists, JUDGING_NODES, millis / 2).get(0);
  }

  /** Takes the better side; empty if the position is level, and the choice may be handed back. */
  Optional<Stone> betterSide(boolean mayHandBack) {
    int score = score(game, 4 * JUDGING_NODES, millis);
    return mayHandBack && Math.abs(score) <= AS_GOOD
        ? Optional.empty()
        : Optional.of(score >= 0 ? game.toMove() : game.toMove().opponent());
  }

  /** A good stone in an area. Those nearest the centre work best with the stones there. */
  Point stoneWithin(Area area) {
    Set<Point> points = Set.copyOf(around(game.board().centre(), area.nearest() + 1, area));
    return points.size() == 1 ? points.iterator().next() : variedMove(judging().withMoves(points));
  }

  /** The best of some points. */
  Point bestOf(Stream<Decision> decisions) {
    Set<Point> points =
        decisions.map(decision -> ((Decision.At) decision).point()).collect(Collectors.toSet());
    return engine.analyze(game, judging().withMoves(points), stop, found -> {}).best().move();
  }

  /** What the book would hold for these four stones. It takes half of the time. */
  List<FifthsBook.Fifth> bestFifths(int count) {
    List<Point> points =
        new StoneSymmetries(game.board()).distinct(around(game.board().centre(), 4, Area.ANYWHERE));
    Limits limits = judging().withMillis(millis / 2).withMoves(Set.copyOf(points)).withLines(count);
    return engine.analyze(game, limits, stop, found -> {}).lines().stream()
        .map(line -> new FifthsBook.Fifth(line.move(), line.score()))
        .toList();
  }

  /** The offer that does least for the side that made it. */
  Point worstOffer(List<Point> offered) {
    Limits each = judging().withMoves(Set.copyOf(offered)).withLines(offered.size());
    List<Line> lines = engine.analyze(game, each, stop, found -> {}).lines();
    return lines.get(lines.size() - 1).move();
  }

  private Limits judging() {
    return Limits.NONE.withNodes(4 * JUDGING_NODES).withMillis(millis);
  }

  private List<Point> mostLevel(List<Point> points, long nodes, long time) {
    List<Offer> offers = new ArrayList<>();
    for (Point point : points) {
      Game after = game.play(point).orElseThrow();
      offers.add(new Offer(point, Math.abs(score(after, nodes, time / points.size()))));
    }
    offers.sort(Comparator.comparingInt(Offer::imbalance));
    return offers.stream().map(Offer::point).toList();
  }

  private int score(Game position, long nodes, long time) {
    Limits limits = Limits.NONE.withNodes(nodes).withMillis(time);
    return engine.analyze(position, limits, stop, found -> {}).best().score();
  }

  /** The empty points of an area within a distance of a point, shuffled. */
  private List<Point> around(Point focus, int distance, Area area) {
    List<Point> points = new ArrayList<>(game.board().emptyPoints());
    points.removeIf(
        point -> point.distance(focus) > distance || !area.contains(game.board(), point));
    Collections.shuffle(points, new Random(random.nextLong()));
    return points;
  }
}
