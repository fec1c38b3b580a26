package gomoku.arena;

import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Any program that speaks the Gomocup protocol. After a fault it is killed, and the next request
 * starts it afresh.
 */
public final class GomocupEngine implements Contestant {
  private static final Pattern MOVE = Pattern.compile("(-?\\d{1,3}) *, *(-?\\d{1,3})");
  private static final Pattern CHATTER = Pattern.compile("(?i)((MESSAGE|DEBUG)\\b.*)?");
  private static final Pattern NAME = Pattern.compile("name=\"([^\"]+)\"");
  private static final long START_MILLIS = 15_000;

  /** How long after its time an engine is taken to have hung. */
  private static final long PATIENCE_MILLIS = 5000;

  private static final long ABOUT_MILLIS = 500;
  private static final long ECHO_MILLIS = 5;

  private final String command;
  private final Map<String, String> settings;
  private final long turnMillis;
  private volatile @Nullable EngineProcess process;
  private String about = "";

  /** The game after the engine's own latest move or, until it has the board, at its start. */
  private @Nullable Game known;

  private boolean hasBoard;

  /** The settings are sent as INFO lines. The program is not run until {@link #start}. */
  public GomocupEngine(String command, Map<String, String> settings, long turnMillis) {
    this.command = command;
    this.settings = new LinkedHashMap<>(settings);
    this.turnMillis = turnMillis;
  }

  /** What it calls itself once it has started, or else its file's name. */
  @Override
  public String name() {
    Matcher name = NAME.matcher(about);
    return name.find()
        ? name.group(1)
        : command.strip().replaceFirst("^.*[/\\\\]", "").replaceFirst("^pbrain-", "");
  }

  @Override
  public void start(Game opening) throws IOException {
    try {
      begin(opening);
    } catch (IOException fault) {
      close();
      throw fault;
    }
  }

  @Override
  public Reply move(Game game) throws IOException {
    return move(game, turnMillis, () -> false);
  }

  /** Moves in any game, whatever it was last asked. If {@code stop} turns true it is killed. */
  public Reply move(Game game, long millis, BooleanSupplier stop) throws IOException {
    try {
      boolean follows =
          game.moveCount() > 0
              && game.rewind(game.moveCount() - 1).equals(known)
              && game.lastMove().map(Move::point).isPresent();
      EngineProcess running = process;
      if (running == null || (hasBoard ? !follows : !isBegunFor(game))) {
        running = begin(game);
      }
      awaitAttention(running);
      long start = System.nanoTime();
      running.send(
          "INFO timeout_turn "
              + millis
              + "\nINFO time_left 100000000\n"
              + (follows && hasBoard
                  ? "TURN " + text(game.lastMove().map(Move::point).orElseThrow()) + "\n"
                  : position(game)));
      hasBoard = true;
      Matcher move =
          MOVE.matcher(answer(running, MOVE.asMatchPredicate(), millis + PATIENCE_MILLIS, stop));
      move.find();
      Point point = new Point(Integer.parseInt(move.group(1)), Integer.parseInt(move.group(2)));
      known = game.play(point) instanceof Game next ? next : null;
      return new Reply(point, (System.nanoTime() - start) / 1e6);
    } catch (IOException fault) {
      close();
      throw fault;
    }
  }

  @Override
  public void close() {
    EngineProcess running = process;
    process = null;
    if (running != null) {
      running.close();
    }
  }

  private EngineProcess begin(Game game) throws IOException {
    EngineProcess running = process;
    boolean fresh = running == null;
    if (running == null) {
      running = new EngineProcess(command, CHATTER.asMatchPredicate().negate());
      process = running;
    } else {
      awaitAttention(running);
    }
    running.send("START " + game.size() + "\n");
    answer(running, "OK"::equalsIgnoreCase, START_MILLIS, () -> false);
    if (fresh) {
      running.send("ABOUT\n");
      about =
          running
              .await(line -> true, ABOUT_MILLIS, () -> false)
              .filter(NAME.asPredicate())
              .orElse("");
    }
    Map<String, String> info = new LinkedHashMap<>();
    info.put("rule", String.valueOf(ruleNumber(game.rule())));
    info.put("timeout_turn", String.valueOf(turnMillis));
    info.put("timeout_match", "100000000");
    info.put("max_memory", String.valueOf(350 << 20));
    info.putAll(settings);
    running.send(
        info.entrySet().stream()
            .map(each -> "INFO " + each.getKey() + " " + each.getValue() + "\n")
            .collect(Collectors.joining()));
    awaitAttention(running);
    hasBoard = false;
    known = game;
    return running;
  }

  private boolean isBegunFor(Game game) {
    return known != null && known.size() == game.size() && known.rule() == game.rule();
  }

  /**
   * Some engines drop a command that comes straight after their move, so ask until one is heard.
   */
  private void awaitAttention(EngineProcess running) throws IOException {
    for (long waited = 0, wait = ECHO_MILLIS;
        !about.isEmpty();
        waited += wait, wait += ECHO_MILLIS) {
      running.send("ABOUT\n");
      if (running.await(about::equals, wait, () -> false).isPresent()) {
        return;
      } else if (waited > START_MILLIS) {
        throw new IOException("does not answer");
      }
    }
  }

  private static String answer(
      EngineProcess running, Predicate<String> expected, long millis, BooleanSupplier stop)
      throws IOException {
    String line =
        running
            .await(expected.or(it -> it.startsWith("ERROR")), millis, stop)
            .orElseThrow(
                () -> new IOException("gave no answer in " + (millis + 500) / 1000 + " seconds"));
    if (!expected.test(line)) {
      throw new IOException("said: " + line);
    }
    return line;
  }

  /** The stones in the order played, after any that were set up. */
  private static String position(Game game) {
    Stream<Point> setUp =
        Stream.of(Stone.values()).flatMap(side -> game.rewind(0).board().stones(side).stream());
    String stones =
        Stream.concat(setUp, game.moves().stream().map(Move::point).filter(Objects::nonNull))
            .map(point -> text(point) + (game.board().at(point) == game.toMove() ? ",1\n" : ",2\n"))
            .collect(Collectors.joining());
    return stones.isEmpty() ? "BEGIN\n" : "BOARD\n" + stones + "DONE\n";
  }

  private static int ruleNumber(Rule rule) {
    return switch (rule) {
      case FREESTYLE -> 0;
      case STANDARD -> 1;
      case RENJU -> 4;
      case CARO6 -> 8;
      case CARO -> 9;
    };
  }

  private static String text(Point point) {
    return point.column() + "," + point.row();
  }
}
