package gomoku;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;

/**
 * Seeded fuzz tests. Case n has seed n, so a failure can be run again alone with {@code
 * -Dgomoku.fuzz.seed=n}. With {@code -Dgomoku.fuzz.seconds=s} each test goes on for that long.
 */
public final class Fuzz {
  private static final Duration HANG = Duration.ofSeconds(20);
  private static final List<String> ODDITIES =
      List.of(
          "\0", "\033", "\r", "\n", " ", "\t", "\\", "-1", "0", "99999999999", "\u00FF", "\u00C3");

  private Fuzz() {}

  /** Fails by throwing anything. */
  public interface Check<T> {
    void accept(T input) throws Exception;
  }

  /** Checks mutations of the samples. */
  public static void text(int cases, List<String> samples, Check<String> check) {
    run(cases, random -> mutate(random, samples), check);
  }

  /** Checks mutations of the samples' UTF-8, which need not be UTF-8 themselves. */
  public static void bytes(int cases, List<String> samples, Check<byte[]> check) {
    List<String> raw =
        samples.stream().map(s -> new String(s.getBytes(UTF_8), ISO_8859_1)).toList();
    text(cases, raw, input -> check.accept(input.getBytes(ISO_8859_1)));
  }

  /** Checks inputs of any kind. */
  public static <T> void run(int cases, Function<Random, T> inputs, Check<T> check) {
    run(cases, HANG, inputs, check);
  }

  static <T> void run(int cases, Duration hang, Function<Random, T> inputs, Check<T> check) {
    Long only = Long.getLong("gomoku.fuzz.seed");
    Long seconds = Long.getLong("gomoku.fuzz.seconds");
    long first = only == null ? 0 : only;
    long end = only != null ? only + 1 : seconds != null ? Long.MAX_VALUE : cases;
    long allowed = seconds == null ? Long.MAX_VALUE : SECONDS.toNanos(seconds);
    long began = System.nanoTime();
    ExecutorService worker = Executors.newSingleThreadExecutor(Fuzz::daemon);
    long seed = first;
    try {
      for (; seed < end && System.nanoTime() - began < allowed; seed++) {
        // Neighbouring seeds give Random nearly the same first number.
        T input = inputs.apply(new Random(seed * 0x9E3779B97F4A7C15L));
        Future<?> result =
            worker.submit(
                () -> {
                  check.accept(input);
                  return null;
                });
        try {
          result.get(hang.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
          throw new AssertionError("Seed " + seed + " fails on " + show(input), e.getCause());
        } catch (TimeoutException | InterruptedException e) {
          throw new AssertionError("Seed " + seed + " hangs on " + show(input), e);
        }
      }
    } finally {
      worker.shutdownNow();
    }
    if (seconds != null) {
      System.out.println("Fuzzed " + (seed - first) + " cases in " + seconds + " s.");
    }
  }

  /** One of the samples after a few cuts, repeats, slips and splices from the others. */
  public static String mutate(Random random, List<String> samples) {
    StringBuilder text = new StringBuilder(pick(random, samples));
    for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
      int from = random.nextInt(text.length() + 1);
      int to = Math.min(text.length(), from + 1 + random.nextInt(random.nextBoolean() ? 2 : 16));
      String other = pick(random, samples);
      int start = random.nextInt(other.length() + 1);
      String piece = other.substring(start, Math.min(other.length(), start + random.nextInt(24)));
      switch (random.nextInt(12)) {
        case 0, 1 -> text.delete(from, to);
        case 2 -> text.setLength(from);
        case 3 -> text.insert(from, text.substring(from, to));
        case 4 -> text.insert(from, text.substring(from, to).repeat(random.nextInt(200)));
        case 5 -> text.insert(from, pick(random, ODDITIES));
        case 6 -> text.replace(from, to, String.valueOf((char) random.nextInt(256)));
        case 7, 8 ->
            text.replace(from, to, piece.substring(0, Math.min(to - from, piece.length())));
        default -> text.insert(from, piece);
      }
    }
    return text.toString();
  }

  public static <T> T pick(Random random, List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static String show(Object input) {
    return String.valueOf(input)
        .chars()
        .mapToObj(c -> c >= ' ' && c <= '~' ? Character.toString(c) : "\\u%04X".formatted(c))
        .collect(joining("", "\"", "\""));
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "fuzz");
    thread.setDaemon(true);
    return thread;
  }
}
