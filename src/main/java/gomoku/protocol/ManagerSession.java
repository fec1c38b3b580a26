package gomoku.protocol;

import gomoku.engine.Engine;
import gomoku.engine.Limits;
import gomoku.engine.Skill;
import gomoku.protocol.CommandQueue.Command;
import gomoku.rules.Board;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One conversation with a manager. A command that fails changes nothing. */
public final class ManagerSession {
  private static final Set<String> REQUESTS =
      Set.of("BEGIN", "TURN", "BOARD", "SWAP2BOARD", "END", CommandQueue.CLOSED);
  private static final long WARM_UP_MILLIS = 2000;

  /**
   * Managers kill an engine half a second after END; a script that pipes END wants a sound move.
   */
  private static final long MILLIS_BEFORE_END = 300;

  private final CommandQueue inbox;
  private final Consumer<String> output;
  private final String version;
  private final ManagerSettings settings = new ManagerSettings();
  private final MoveChooser brain;
  private @Nullable ManagerBoard field;
  private boolean warm;

  /** The first move was asked for before we were ready, so our start came out of its time. */
  private boolean startedLate;

  /** Makes a session that writes each reply, as one line, to {@code output}. */
  public ManagerSession(
      Reader input, Consumer<String> output, String version, Skill skill, long seed, int threads) {
    this.inbox = new CommandQueue(input);
    this.output = output;
    this.version = version;
    this.brain = new MoveChooser(skill, seed, threads, settings);
  }

  /** Answers commands until END or the end of input. */
  public void run() throws InterruptedException {
    for (Command command = inbox.take(); !isLast(command); command = inbox.take()) {
      try {
        if (!obey(command)) {
          return;
        }
      } catch (CommandException objection) {
        output.accept("ERROR " + objection.getMessage());
      }
    }
  }

  private static boolean isLast(Command command) {
    return command.name().equals("END") || command.name().equals(CommandQueue.CLOSED);
  }

  /** Returns false if the input ended within the command. */
  private boolean obey(Command command) throws CommandException, InterruptedException {
    switch (command.name()) {
      case "INFO" -> settings.note(command.rest());
      case "START" -> start(command.rest());
      case "RECTSTART" -> start(command.rest().replaceFirst("^([0-9]+)\\s*,\\s*\\1$", "$1"));
      case "RESTART" -> start(Integer.toString(field().size()));
      case "BEGIN" -> move(field());
      case "TURN" -> turn(field().point(command.rest()));
      case "TAKEBACK" -> {
        field().lift(field().point(command.rest()));
        output.accept("OK");
      }
      case "BOARD", "SWAP2BOARD" -> {
        return obeyList(command.name());
      }
      case "ABOUT" -> output.accept("name=\"Gomoku\", version=\"" + version + "\"");
      case "YXSTOP" -> {}
      case CommandQueue.TOO_LONG -> throw new CommandException("a line may hold 64 KiB at most");
      default -> output.accept("UNKNOWN command");
    }
    return true;
  }

  private void start(String side) throws CommandException {
    int size = side.matches("[0-9]{1,4}") ? Integer.parseInt(side) : 0;
    if (size < Board.MIN_SIZE || size > Board.MAX_SIZE) {
      throw new CommandException("the board must be a square of 5 to 20 points a side");
    }
    if (warm) {
      brain.newGame();
      settings.resetClock();
    } else {
      warmUp();
    }
    field = new ManagerBoard(size);
    output.accept("OK");
  }

  /** Has the JIT compile the search before the clock runs, unless a move is already wanted. */
  private void warmUp() {
    warm = true;
    long millis =
        Math.min(
            brain.isAtFullStrength() ? WARM_UP_MILLIS : WARM_UP_MILLIS / 4, settings.spareMillis());
    Engine.warmUp(millis, () -> inbox.holdsAny(REQUESTS));
    startedLate = inbox.holdsAny(REQUESTS);
    if (!startedLate) {
      brain.claimMemory();
    }
  }

  private void turn(Point theirs) throws CommandException {
    field().place(theirs, false);
    try {
      move(field());
    } catch (CommandException objection) {
      field().lift(theirs);
      throw objection;
    }
  }

  private boolean obeyList(String name) throws CommandException, InterruptedException {
    List<String> lines = new ArrayList<>();
    for (Command line = inbox.take(); !line.name().equals("DONE"); line = inbox.take()) {
      if (isLast(line)) {
        return false;
      }
      // One line more than the board has points is enough to be refused.
      if (lines.size() <= Board.MAX_SIZE * Board.MAX_SIZE) {
        lines.add((line.name() + line.rest()).replaceAll("\\s", ""));
      }
    }
    ManagerBoard listed = new ManagerBoard(field().size());
    if (name.equals("BOARD")) {
      board(listed, lines);
    } else {
      swap2(listed, lines);
    }
    field = listed;
    return true;
  }

  private void board(ManagerBoard listed, List<String> lines) throws CommandException {
    for (String line : lines) {
      if (!line.matches(".*,.*,[12]")) {
        throw new CommandException("write a stone as x,y,1 (mine) or x,y,2 (the opponent's)");
      }
      listed.place(listed.point(line.substring(0, line.length() - 2)), line.endsWith("1"));
    }
    move(listed);
  }

  private void swap2(ManagerBoard listed, List<String> lines) throws CommandException {
    if (!Set.of(0, 3, 5).contains(lines.size())) {
      throw new CommandException("SWAP2BOARD takes 0, 3 or 5 stones");
    }
    List<Point> stones = new ArrayList<>();
    ManagerBoard asWhite = new ManagerBoard(listed.size());
    for (String line : lines) {
      asWhite.place(listed.point(line), stones.size() % 2 == 1);
      stones.add(listed.point(line));
    }
    long start = System.nanoTime();
    List<Point> placed = brain.swap2(asWhite.game(settings.rule()), limits(), stopSignal(start));
    stones.addAll(placed);
    // One stone from us takes white. Otherwise a TURN can only be white's, so we would be black.
    for (int index = 0; index < stones.size(); index++) {
      listed.place(stones.get(index), index % 2 == (placed.size() == 1 ? 1 : 0));
    }
    reply(
        placed.isEmpty()
            ? "SWAP"
            : placed.stream().map(listed::name).collect(Collectors.joining(" ")),
        start);
  }

  private void move(ManagerBoard stones) throws CommandException {
    long start = System.nanoTime();
    Rule rule = settings.rule();
    Game game = stones.game(rule);
    Point point = brain.move(game, limits(), stopSignal(start));
    stones.place(point, true);
    reply(stones.name(point), start);
  }

  private Limits limits() {
    Limits limits = settings.limits();
    return startedLate
        ? limits.withMillis(Math.max(limits.millis() / 3, limits.millis() - 1200))
        : limits;
  }

  private BooleanSupplier stopSignal(long start) {
    return () ->
        inbox.nextIs("YXSTOP") || (inbox.nextIs("END") && millisSince(start) > MILLIS_BEFORE_END);
  }

  private void reply(String text, long start) {
    output.accept(text);
    settings.spend(millisSince(start));
    startedLate = false;
  }

  private ManagerBoard field() throws CommandException {
    if (field == null) {
      throw new CommandException("send START first");
    }
    return field;
  }

  private static long millisSince(long start) {
    return (System.nanoTime() - start) / 1_000_000;
  }
}
