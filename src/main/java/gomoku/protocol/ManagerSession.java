package gomoku.protocol;

import gomoku.engine.Analysis;
import gomoku.engine.Engine;
import gomoku.engine.Limits;
import gomoku.engine.Skill;
import gomoku.rules.Board;
import gomoku.rules.Decision;
import gomoku.rules.Game;
import gomoku.rules.Point;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One conversation with a manager. A command that fails changes nothing. */
public final class ManagerSession {
  private static final long WARM_UP_MILLIS = 2000;

  /** What a move leaves for the start of the JVM, when that came out of its time. */
  private static final long START_MILLIS = 1200;

  private final CommandQueue commands;
  private final Consumer<String> output;
  private final String version;
  private final ManagerSettings settings = new ManagerSettings();
  private final MoveChooser chooser;
  private final WarmUp warmUp;
  private @Nullable ManagerBoard board;

  /** The first move was asked for before the first OK. */
  private boolean startedLate;

  /** Makes a session that writes each reply, as one line, to {@code output}. */
  public ManagerSession(
      Reader input, Consumer<String> output, String version, Skill skill, long seed, int threads) {
    this.commands = new CommandQueue(input);
    this.output = output;
    this.version = version;
    this.chooser = new MoveChooser(skill, seed, threads, settings);
    this.warmUp = new WarmUp(chooser.isAtFullStrength() ? WARM_UP_MILLIS : WARM_UP_MILLIS / 4);
  }

  /** Plays by another engine's weights. Call it before {@link #run}. */
  public void playLike(Engine model) {
    chooser.playLike(model);
  }

  /** Answers commands until END or the end of input. */
  public void run() throws InterruptedException {
    try (commands;
        warmUp) {
      for (ManagerCommand next = commands.take(); !next.isLast(); next = commands.take()) {
        try {
          if (!obey(next)) {
            return;
          }
        } catch (ManagerCommandException refused) {
          output.accept("ERROR " + refused.getMessage());
        }
      }
    }
  }

  /** Returns false if the input ended within the command. */
  private boolean obey(ManagerCommand command)
      throws ManagerCommandException, InterruptedException {
    settings.noteDialect(command);
    switch (command.name()) {
      case "INFO" -> settings.note(command.rest());
      case "START", "RECTSTART" ->
          start(command.rest().replaceFirst("^([0-9]{1,4})(\\s*+,\\s*+|\\s++)\\1$", "$1"));
      case "RESTART" -> start(Integer.toString(board().size()));
      case "BEGIN" -> move(board(), 0);
      case "TURN" -> move(board().afterTheirMove(board().point(command.rest())), 0);
      case "TAKEBACK" -> {
        board().lift(board().point(command.rest()));
        output.accept("OK");
      }
      case "BOARD", "SWAP2BOARD", "YXBOARD" -> {
        return obeyList(command.name());
      }
      case "ABOUT" -> output.accept("name=\"Gomoku\", version=\"" + version + "\"");
      case "STOP", "YXSTOP" -> {}
      case ManagerCommand.TOO_LONG ->
          throw new ManagerCommandException("a line may hold 64 KiB at most");
      default -> obeyYixin(command);
    }
    return true;
  }

  private void obeyYixin(ManagerCommand command) throws ManagerCommandException {
    switch (command.name()) {
      case "YXSHOWINFO" -> YixinReplies.capabilities().forEach(output);
      case "YXSHOWFORBID" ->
          output.accept(new YixinReplies(board()).forbidden(board().forbidden(settings.rule())));
      case "YXNBEST" -> {
        if (!command.rest().matches("[1-9][0-9]{0,3}")) {
          throw new ManagerCommandException("give the number of moves to show, as in YXNBEST 3");
        }
        move(board(), Integer.parseInt(command.rest()));
      }
      case "YXHASHCLEAR" -> chooser.newGame();
      case "YXSWAP2STEP1" -> swap2InYixin(new ManagerBoard(board().size()), 0);
      case "YXSWAP2STEP2" -> swap2InYixin(board(), 3);
      case "YXSWAP2STEP3" -> swap2InYixin(board(), 5);
      // It sends these unasked, and with no database and no blocked points there is nothing to do.
      case "YXQUERYDATABASEALL", "YXBLOCKRESET", "YXBLOCKPATHRESET" -> {}
      default -> {
        if (!settings.isYixin() || !command.name().matches("[0-9,]+|DONE")) {
          output.accept("UNKNOWN command");
        }
      }
    }
  }

  private void start(String side) throws ManagerCommandException, InterruptedException {
    int size = side.matches("[0-9]{1,4}") ? Integer.parseInt(side) : 0;
    if (size < Board.MIN_SIZE || size > Board.MAX_SIZE) {
      throw new ManagerCommandException("the board must be a square of 5 to 20 points a side");
    }
    if (board == null) {
      warmUp.awaitHeadStart(this::managerWentOn);
      startedLate = managerWentOn();
    } else if (!settings.isYixin()) {
      // Yixin-Board sends START before each position of one game.
      chooser.newGame();
      settings.resetClock();
    }
    board = new ManagerBoard(size);
    output.accept("OK");
  }

  private boolean managerWentOn() {
    return commands.waiting().stream().anyMatch(next -> next.asksForAMove() || next.isLast());
  }

  private boolean obeyList(String name) throws ManagerCommandException, InterruptedException {
    List<String> lines = new ArrayList<>();
    for (ManagerCommand line = commands.take(); !line.is("DONE"); line = commands.take()) {
      if (line.isLast()) {
        return false;
      }
      // One line more than the board has points is enough to be refused.
      if (lines.size() <= Board.MAX_SIZE * Board.MAX_SIZE) {
        lines.add((line.name() + line.rest()).replaceAll("\\s", ""));
      }
    }
    switch (name) {
      case "BOARD" -> move(ManagerBoard.parse(board().size(), lines), 0);
      case "YXBOARD" -> board = ManagerBoard.parse(board().size(), lines);
      default -> swap2(lines);
    }
    return true;
  }

  private void swap2(List<String> lines) throws ManagerCommandException {
    if (!Set.of(0, 3, 5).contains(lines.size())) {
      throw new ManagerCommandException("SWAP2BOARD takes 0, 3 or 5 stones");
    }
    List<Point> stones = new ArrayList<>();
    for (String line : lines) {
      stones.add(board().point(line));
    }
    Game game = ManagerBoard.alternating(board().size(), stones, false).game(settings.rule());
    StopSignal signal = beginSearch();
    List<Point> placed = chooser.swap2(game, limits(game), signal);
    stones.addAll(placed);
    // One stone from us takes white. Otherwise a TURN can only be white's, so we would be black.
    board = ManagerBoard.alternating(board().size(), stones, placed.size() != 1);
    output.accept(
        placed.isEmpty()
            ? "SWAP"
            : placed.stream().map(board()::name).collect(Collectors.joining(" ")));
    endSearch(signal);
  }

  /** The board sends the whole position again afterwards, so ours is left as it is. */
  private void swap2InYixin(ManagerBoard stones, int count) throws ManagerCommandException {
    Game game = stones.game(settings.rule());
    if (stones.count() != count || game.moveCount() != count) {
      throw new ManagerCommandException(
          "this step of Swap2 needs " + count + " moves from YXBOARD");
    }
    StopSignal signal = beginSearch();
    Limits limits = limits(game);
    if (count > 0 && chooser.swap2Choice(game, limits, signal) instanceof Decision.Side taken) {
      output.accept(YixinReplies.swap2Side(count, taken.side()));
    } else {
      List<Point> placed = chooser.swap2Stones(game, limits, signal);
      new YixinReplies(stones).swap2Stones(count, placed).forEach(output);
    }
    endSearch(signal);
  }

  /** Plays on these stones: as the chosen opponent, or after analysing so many best moves. */
  private void move(ManagerBoard stones, int lines) throws ManagerCommandException {
    Game game = stones.game(settings.rule());
    StopSignal signal = beginSearch();
    Consumer<Analysis> progress =
        found -> {
          if (settings.isYixin()) {
            new YixinReplies(stones).progress(found).forEach(output);
          }
        };
    Point point =
        lines == 0
            ? chooser.move(game, limits(game), signal, progress)
            : chooser.analyze(game, limits(game), lines, signal, progress);
    stones.placeOurs(point);
    board = stones;
    output.accept(stones.name(point));
    endSearch(signal);
  }

  private Limits limits(Game game) {
    Limits limits = settings.limits(game.board().emptyPoints().size());
    return startedLate
        ? limits.withMillis(Math.max(limits.millis() / 3, limits.millis() - START_MILLIS))
        : limits;
  }

  private StopSignal beginSearch() {
    warmUp.close();
    return new StopSignal(commands, settings.isYixin());
  }

  private void endSearch(StopSignal signal) {
    settings.spend(signal.elapsedMillis());
    startedLate = false;
  }

  private ManagerBoard board() throws ManagerCommandException {
    if (board == null) {
      throw new ManagerCommandException("send START first");
    }
    return board;
  }
}
