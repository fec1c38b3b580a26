package gomoku.protocol;

import gomoku.engine.Engine;
import gomoku.engine.Limits;
import gomoku.engine.Opponent;
import gomoku.engine.Skill;
import gomoku.rules.Board;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.rules.Swap2.Choice;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Makes the decisions that the manager asks for, within its settings. */
final class MoveChooser {
  /** Up to here the full engine varies its moves, as it does against a person. */
  private static final int VARIED_STONES = 2;

  private final Skill skill;
  private final int usualThreads;
  private final ManagerSettings settings;
  private long seed;
  private Engine engine;
  private int threads;
  private int megabytes = 16;

  MoveChooser(Skill skill, long seed, int threads, ManagerSettings settings) {
    this.skill = skill;
    this.seed = seed;
    this.usualThreads = threads;
    this.threads = threads;
    this.settings = settings;
    engine = new Engine(megabytes, threads);
  }

  boolean isAtFullStrength() {
    return skill.equals(new Skill.Level(Skill.Level.MAX));
  }

  /** Makes the table now, so that the first move need not. */
  void claimMemory() {
    engine.analyze(Game.start(Board.DEFAULT_SIZE, Rule.FREESTYLE), Limits.NONE.withDepth(1));
  }

  /** Forgets the last game, and rolls new dice for the next. */
  void newGame() {
    engine.clear();
    seed++;
  }

  /** The protocol has no pass, so with only fouls left it plays one. */
  Point move(Game game, Limits limits, BooleanSupplier stop) throws CommandException {
    if (game.isOver()) {
      throw new CommandException("the game is over; send RESTART or a new BOARD");
    }
    List<Point> empty = game.board().emptyPoints();
    if (game.mustPass()) {
      return empty.get(0);
    }
    if (isAtFullStrength() && game.size() * game.size() - empty.size() > VARIED_STONES) {
      return engine().analyze(game, limits, stop, found -> {}).best().move();
    }
    return opponent().move(engine(), game, millis(limits), stop);
  }

  /** Answers the first 0, 3 or 5 stones of Swap2 with stones to place; none means a swap. */
  List<Point> swap2(Game game, Limits limits, BooleanSupplier stop) throws CommandException {
    long share = millis(limits) / 3;
    List<Choice> options =
        game.moveCount() == 3 ? List.of(Choice.values()) : List.of(Choice.TAKE_X, Choice.TAKE_O);
    if (game.moveCount() == 0) {
      return openingStones(game, 3, share, stop);
    }
    return switch (opponent().choose(engine(), game, options, share, stop)) {
      case TAKE_X -> List.of();
      case TAKE_O -> List.of(move(game, limits.withMillis(2 * share), stop));
      case PLACE_TWO -> openingStones(game, 2, share, stop);
    };
  }

  private List<Point> openingStones(Game game, int count, long millis, BooleanSupplier stop) {
    List<Point> stones = new ArrayList<>();
    while (stones.size() < count) {
      Point stone = opponent().openingStone(engine(), game, millis, stop);
      stones.add(stone);
      game = game.play(stone).orElseThrow();
    }
    return stones;
  }

  private static long millis(Limits limits) {
    return Math.min(limits.millis(), limits.target().orElse(Long.MAX_VALUE));
  }

  private Opponent opponent() {
    return new Opponent(skill, seed);
  }

  private Engine engine() {
    int wantedThreads = settings.threads(usualThreads);
    int wantedMegabytes =
        Math.min(
            settings.tableMegabytes(wantedThreads), isAtFullStrength() ? Integer.MAX_VALUE : 16);
    if (wantedThreads != threads || wantedMegabytes != megabytes) {
      threads = wantedThreads;
      megabytes = wantedMegabytes;
      engine = new Engine(megabytes, threads);
    }
    return engine;
  }
}
