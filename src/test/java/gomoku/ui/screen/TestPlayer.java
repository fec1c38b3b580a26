package gomoku.ui.screen;

import gomoku.engine.Engine;
import gomoku.engine.Skill;
import gomoku.match.Engines;
import gomoku.match.Terms;
import gomoku.match.Ticker;
import gomoku.match.UnsavedGames;
import gomoku.rules.Rule;
import gomoku.store.Setting;
import gomoku.store.Store;
import gomoku.terminal.Colours;
import gomoku.terminal.Keys;
import gomoku.ui.Flags;
import gomoku.ui.Player;
import gomoku.ui.screen.kit.TestWindow;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;

/** A player at a test window, whose engine works only when the test says so. */
final class TestPlayer implements Engines, Ticker {
  private static final Engine ENGINE = new Engine(1, 1);
  private static final Flags SEEDED = new Flags(Terms.DEFAULT, Set.of(), null, 1L, 1, false);

  final TestWindow screen;
  final Player player;

  /** Whether searches are cut short, as they may be when only the screen is under test. */
  boolean hurried = true;

  int tasksSubmitted;

  private final Queue<Runnable> work = new ArrayDeque<>();

  TestPlayer(Path home) {
    this(Store.at(home), true, new TestWindow(80, 24, Colours.FULL));
  }

  TestPlayer(Store store, boolean local, TestWindow screen) {
    this.screen = screen;
    this.player = new Player("", store, this, this, new UnsavedGames(this), local, SEEDED, null);
  }

  static Terms twoPlayers(int size, Rule rule) {
    return Terms.DEFAULT.withSize(size).withRule(rule).withSkill(null);
  }

  static Terms against(int level) {
    return Terms.DEFAULT.withSkill(new Skill.Level(level));
  }

  /** The home page, past the question of a first start. */
  TestWindow menu() {
    player.store().set(Setting.START, 1);
    return screen.open(player, front -> {});
  }

  TestWindow start(Terms terms) {
    return screen.open(player, front -> front.play(player.matches().start(terms)));
  }

  /** Starts a game between two people, and types its moves at the prompt. */
  TestWindow played(int size, Rule rule, String moves) {
    start(twoPlayers(size, rule));
    for (String move : moves.split(" ")) {
      command(move);
    }
    return screen;
  }

  TestWindow command(String line) {
    return screen.type(":" + line + Keys.ENTER);
  }

  /** Lets the engine do all that has been asked of it, and the computer's pauses pass. */
  TestWindow think() {
    do {
      while (!work.isEmpty()) {
        work.remove().run();
      }
      screen.type("").pass(player.store().get(Setting.PAUSE) ? 860 : 10);
    } while (!work.isEmpty());
    return screen;
  }

  /** Plays far apart along the edges until the computer has won. */
  TestWindow lose() {
    for (String point : "a1 o1 a15 o15 a4 o4 a7 o7 a10 o10 d1 g1 j1 d15 g15 j15".split(" ")) {
      if (!screen.frame().contains("You lost")) {
        screen.clickPoints(point);
        think();
      }
    }
    return screen;
  }

  @Override
  public <T> CompletableFuture<T> submit(long millis, Work<T> task) {
    CompletableFuture<T> result = new CompletableFuture<>();
    tasksSubmitted++;
    work.add(() -> result.complete(task.run(ENGINE, millis, () -> hurried || result.isDone())));
    return result;
  }

  @Override
  public long millis() {
    return screen.console().now();
  }

  @Override
  public Future<?> after(long millis, Runnable action) {
    CompletableFuture<Void> due = new CompletableFuture<>();
    screen.console().after(millis, () -> due.complete(null));
    return due.thenRun(action);
  }
}
