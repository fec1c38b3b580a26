package gomoku.tools.selfplay;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import gomoku.engine.eval.Weights;
import gomoku.terminal.ProgressBars;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import me.tongfei.progressbar.ProgressBar;

/**
 * A file of self-play games. Each game depends only on the seed and its number, so filling the file
 * can be resumed, and gives the same games on any number of cores.
 */
public record SelfPlayFile(Path path, long seed) {
  /** Games are written in order, so each core needs a few in hand while a long one ends. */
  private static final int AHEAD = 8;

  /** Plays games until the file holds so many. */
  public void fill(int games, Weights weights, int nodes, int jobs) throws IOException {
    int done = resume();
    ThreadLocal<SelfPlay> players = ThreadLocal.withInitial(() -> new SelfPlay(weights, nodes));
    ExecutorService pool = Executors.newFixedThreadPool(jobs);
    Queue<CompletableFuture<PlayedGame>> due = new ArrayDeque<>();
    try (ProgressBar bar = ProgressBars.start("Self-play", Math.max(0, games - done))) {
      for (; done < games; done++) {
        while (due.size() < Math.min(AHEAD * jobs, games - done)) {
          SplittableRandom random = new SplittableRandom(seed << 32 | (done + due.size()));
          due.add(CompletableFuture.supplyAsync(() -> players.get().play(random), pool));
        }
        Files.writeString(path, due.remove().join().format() + "\n", APPEND);
        bar.step();
      }
    } finally {
      pool.shutdownNow();
    }
  }

  /** Drops a last line that was cut short, and counts the rest. */
  private int resume() throws IOException {
    try (FileChannel file = FileChannel.open(path, CREATE, WRITE)) {
      String text = Files.readString(path);
      file.truncate(text.lastIndexOf('\n') + 1L);
      return (int) text.chars().filter(character -> character == '\n').count();
    }
  }
}
