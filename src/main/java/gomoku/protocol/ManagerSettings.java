package gomoku.protocol;

import gomoku.engine.Limits;
import gomoku.rules.Rule;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** What the manager has said with {@code INFO}, and what that allows a move. */
final class ManagerSettings {
  static final int MAX_THREADS = 64;

  private static final Set<String> KEYS =
      Set.of(
          "timeout_turn",
          "timeout_match",
          "time_left",
          "max_memory",
          "hash_size",
          "rule",
          "max_node",
          "max_depth",
          "thread_num");
  private static final long USUAL_TURN_MILLIS = 3000;
  private static final long NO_LIMIT = Integer.MAX_VALUE;

  /** The share of the clock to aim at, and the most that one move may take. */
  private static final int MOVES_TO_PLAN_FOR = 16;

  private static final int MOVES_AT_WORST = 5;

  /** Clock that is never planned with: for a stall, and for the cost of each move still to come. */
  private static final long RESERVE_MILLIS = 400;

  private static final long RESERVE_MILLIS_A_MOVE = 3;

  /** What the JVM, its compiler and the engine's own tables take, and that with room to spare. */
  private static final long LEAST_MEGABYTES = 110;

  private static final long RESERVED_MEGABYTES = 140;
  private static final long MEGABYTES_A_THREAD = 2;

  /** About how long a search takes to fill a megabyte of the table. */
  private static final long MILLIS_A_MEGABYTE = 200;

  private final Map<String, Long> values = new HashMap<>();
  private boolean ruleIsUnreadable;
  private boolean yixin;

  /** Whether {@code time_left} was sent after our last move, and so is meant for the next. */
  private boolean clockIsFresh;

  private long mostTimeLeft;

  /** The largest table that leaves half of the JVM's heap free, in megabytes. */
  static int largestTable() {
    return (int) Math.min(Runtime.getRuntime().maxMemory() >> 21, 1024);
  }

  /** Yixin-Board is known by its own commands. Other managers borrow only YXSTOP. */
  void noteDialect(ManagerCommand command) {
    yixin |=
        (command.name().startsWith("YX") && !command.is("YXSTOP"))
            || (command.is("START") && command.rest().matches("[0-9]+\\s+[0-9]+"));
  }

  boolean isYixin() {
    return yixin;
  }

  /** Notes {@code key value}. What is not understood is ignored, as the protocol asks. */
  void note(String info) {
    String[] parts = info.split("\\s+", 2);
    String key = parts[0].toLowerCase(Locale.ROOT);
    boolean isNumber = parts.length == 2 && parts[1].matches("-?[0-9]{1,18}");
    ruleIsUnreadable = key.equals("rule") ? !isNumber : ruleIsUnreadable;
    if (isNumber && KEYS.contains(key)) {
      values.put(key, Long.parseLong(parts[1]));
      if (key.equals("time_left")) {
        clockIsFresh = true;
        mostTimeLeft = Math.max(mostTimeLeft, clock());
      }
    }
  }

  /** Counts the clock down, for managers that do not say what is left before each move. */
  void spend(long millis) {
    clockIsFresh = false;
    if (clock() < NO_LIMIT) {
      values.put("time_left", clock() - millis);
    }
  }

  void resetClock() {
    if (!clockIsFresh) {
      values.remove("time_left");
    }
  }

  Rule rule() throws ManagerCommandException {
    long rule = values.getOrDefault("rule", 0L);
    if (yixin && rule == 2 && !ruleIsUnreadable) {
      return Rule.RENJU;
    }
    if (ruleIsUnreadable || !Set.of(0L, 1L, 4L, 5L, 8L, 9L).contains(rule)) {
      throw new ManagerCommandException(
          "unsupported rule; use 0 (freestyle), 1 (exactly five), 4 (Renju), 8 or 9 (Caro)");
    }
    if (rule >= 8) {
      return rule == 8 ? Rule.CARO6 : Rule.CARO;
    }
    return rule == 0 ? Rule.FREESTYLE : rule == 1 ? Rule.STANDARD : Rule.RENJU;
  }

  int threads(int usual) {
    return (int) Math.min(positive("thread_num", usual), MAX_THREADS);
  }

  /** A large table is slow to make and to reach, so it is used only for long thought. */
  int tableMegabytes(int threads) throws ManagerCommandException {
    long allowed = (positive("max_memory", Long.MAX_VALUE) >> 20) - MEGABYTES_A_THREAD * threads;
    if (allowed < LEAST_MEGABYTES) {
      throw new ManagerCommandException(
          "max_memory is too small; allow at least "
              + (LEAST_MEGABYTES + MEGABYTES_A_THREAD * threads)
              + " MiB");
    }
    long usual = plannedMillis() < 2000 ? 16 : Math.max(128, plannedMillis() / MILLIS_A_MEGABYTE);
    long wanted = positive("hash_size", usual << 10) >> 10;
    return (int)
        Math.max(1, Math.min(allowed - RESERVED_MEGABYTES, Math.min(wanted, largestTable())));
  }

  /** The limits of one move, which ends early enough to be heard in time. */
  Limits limits(int emptyPoints) {
    long usable = Math.max(0, clock() - reserve(emptyPoints));
    return Limits.NONE
        .withMillis(Math.min(early(turn()), usable / MOVES_AT_WORST))
        .withTarget(usable / MOVES_TO_PLAN_FOR)
        .withNodes(positive("max_node", Long.MAX_VALUE))
        .withDepth((int) Math.min(positive("max_depth", Limits.MAX_DEPTH), Limits.MAX_DEPTH));
  }

  /** When a move must end by {@code timeout_turn} alone. */
  long turnMillis() {
    return early(values.getOrDefault("timeout_turn", Long.MAX_VALUE));
  }

  /** Whether a search is limited in nodes or depth. */
  boolean limitsWork() {
    return positive("max_node", 0) > 0 || positive("max_depth", 0) > 0;
  }

  private static long early(long millis) {
    return Math.max(0, millis - 8 - Math.min(millis / 50, 100));
  }

  private long reserve(int emptyPoints) {
    long wholeClock = positive("timeout_match", mostTimeLeft);
    return Math.min(RESERVE_MILLIS + RESERVE_MILLIS_A_MOVE * emptyPoints / 2, wholeClock / 3);
  }

  private long plannedMillis() {
    return Math.min(turn(), positive("timeout_match", NO_LIMIT) / MOVES_TO_PLAN_FOR);
  }

  private long turn() {
    boolean hasClock = positive("timeout_match", NO_LIMIT) < NO_LIMIT;
    return values.getOrDefault(
        "timeout_turn", hasClock || limitsWork() ? NO_LIMIT : USUAL_TURN_MILLIS);
  }

  private long clock() {
    boolean unlimited =
        values.getOrDefault("timeout_match", -1L) == 0 && values.getOrDefault("time_left", 0L) <= 0;
    return unlimited
        ? NO_LIMIT
        : values.getOrDefault("time_left", positive("timeout_match", NO_LIMIT));
  }

  private long positive(String key, long otherwise) {
    long value = values.getOrDefault(key, 0L);
    return value > 0 ? value : otherwise;
  }
}
