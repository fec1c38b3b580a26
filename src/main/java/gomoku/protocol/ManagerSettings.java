package gomoku.protocol;

import gomoku.engine.Limits;
import gomoku.rules.Rule;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** What the manager has said with {@code INFO}, and what that allows a move. */
final class ManagerSettings {
  private static final Set<String> KEYS =
      Set.of(
          "timeout_turn",
          "timeout_match",
          "time_left",
          "max_memory",
          "rule",
          "max_node",
          "max_depth",
          "thread_num");
  private static final long USUAL_TURN_MILLIS = 3000;
  private static final long NO_LIMIT = Integer.MAX_VALUE;

  /** The share of the clock to aim at, and the most that one move may take. */
  private static final int MOVES_TO_PLAN_FOR = 16;

  private static final int MOVES_AT_WORST = 5;

  /** The JVM, its compiler and the engine's own tables, with room to spare. */
  private static final long RESERVED_MEGABYTES = 140;

  private final Map<String, Long> values = new HashMap<>();
  private boolean ruleIsUnreadable;

  /** Notes {@code key value}. What is not understood is ignored, as the protocol asks. */
  void note(String info) {
    String[] parts = info.split("\\s+", 2);
    String key = parts[0].toLowerCase(Locale.ROOT);
    boolean isNumber = parts.length == 2 && parts[1].matches("-?[0-9]{1,18}");
    ruleIsUnreadable = key.equals("rule") ? !isNumber : ruleIsUnreadable;
    if (isNumber && KEYS.contains(key)) {
      values.put(key, Long.parseLong(parts[1]));
    }
  }

  /** Counts the clock down, for managers that do not say what is left before each move. */
  void spend(long millis) {
    if (clock() < NO_LIMIT) {
      values.put("time_left", clock() - millis);
    }
  }

  void resetClock() {
    values.remove("time_left");
  }

  Rule rule() throws CommandException {
    long rule = values.getOrDefault("rule", 0L);
    if (ruleIsUnreadable || !Set.of(0L, 1L, 4L, 5L).contains(rule)) {
      throw new CommandException("unsupported rule; use 0 (freestyle), 1 (exactly five) or 4 (Renju)");
    }
    return rule == 0 ? Rule.FREESTYLE : rule == 1 ? Rule.STANDARD : Rule.RENJU;
  }

  int threads(int usual) {
    return (int) Math.min(positive("thread_num", usual), 64);
  }

  /** A large table is slow to make and to reach, so it is used only for long thought. */
  int tableMegabytes(int threads) {
    long allowed =
        (positive("max_memory", Long.MAX_VALUE) >> 20) - RESERVED_MEGABYTES - 2L * threads;
    return (int) Math.max(1, Math.min(allowed, plannedMillis() >= 2000 ? 128 : 16));
  }

  /** The limits of one move, which ends early enough to be heard in time. */
  Limits limits() {
    long hard = Math.min(turn(), clock() / MOVES_AT_WORST);
    long target = clock() / MOVES_TO_PLAN_FOR;
    return Limits.NONE
        .withMillis(Math.max(0, hard - 8 - Math.min(hard / 50, 100)))
        .withTarget(target)
        .withNodes(positive("max_node", Long.MAX_VALUE))
        .withDepth((int) Math.min(positive("max_depth", Limits.MAX_DEPTH), Limits.MAX_DEPTH));
  }

  /** How long the game's clock can spare for warming up. */
  long spareMillis() {
    return clock() / 20;
  }

  private long plannedMillis() {
    return Math.min(turn(), positive("timeout_match", NO_LIMIT) / MOVES_TO_PLAN_FOR);
  }

  private long turn() {
    boolean hasClock = positive("timeout_match", NO_LIMIT) < NO_LIMIT;
    return values.getOrDefault("timeout_turn", hasClock ? NO_LIMIT : USUAL_TURN_MILLIS);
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
