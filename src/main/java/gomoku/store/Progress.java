package gomoku.store;

import gomoku.rules.Game;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;

/** A player's results against each level, and their puzzles. Every change gives a new value. */
public final class Progress {
  /** The number of levels. */
  static final int LEVELS = 8;

  private static final int STREAK = 3;
  private static final int RECENT_GAMES = 100;
  private static final int MAX_OWN_PUZZLES = 500;

  final Map<Tally, Integer> counts;
  final List<Played> recent;
  private final Set<Integer> solved;
  private final List<OwnPuzzle> ownPuzzles;

  /** One kind of result against one level. */
  record Tally(int level, Result result) {}

  /** A recent game, remembered so that it is counted once however often it is ended. */
  record Played(String game, Tally tally) {}

  Progress(
      Map<Tally, Integer> counts, List<Played> recent, Set<Integer> solved, List<OwnPuzzle> own) {
    this.counts = Map.copyOf(counts);
    this.recent = List.copyOf(recent);
    this.solved = Set.copyOf(solved);
    this.ownPuzzles = List.copyOf(own);
  }

  /** Returns how many games against a level ended in this way. */
  public int count(int level, Result result) {
    return counts.getOrDefault(new Tally(level, result), 0);
  }

  /** Returns the level to try next, after three clean wins or three losses in a row at this one. */
  public OptionalInt suggestion(int level) {
    List<Result> results =
        recent.stream()
            .map(Played::tally)
            .filter(it -> it.level() == level)
            .map(Tally::result)
            .toList();
    if (results.size() < STREAK) {
      return OptionalInt.empty();
    }
    Set<Result> latest = Set.copyOf(results.subList(results.size() - STREAK, results.size()));
    if (latest.equals(Set.of(Result.WON)) && level < LEVELS) {
      return OptionalInt.of(level + 1);
    }
    return latest.equals(Set.of(Result.LOST)) && level > 1
        ? OptionalInt.of(level - 1)
        : OptionalInt.empty();
  }

  /** Returns the ids of the puzzles solved. */
  public Set<Integer> solved() {
    return solved;
  }

  /** Returns the player's own puzzles, oldest first. */
  public List<OwnPuzzle> ownPuzzles() {
    return ownPuzzles;
  }

  /** Counts a game. If it ends again after an undo the new result stands, unless it was won. */
  public Progress withResult(String game, int level, Result result) {
    Map<Tally, Integer> changed = new HashMap<>(counts);
    List<Played> games = new ArrayList<>(recent);
    for (Played earlier : recent) {
      if (earlier.game().equals(game)) {
        if (earlier.tally().result() == Result.WON) {
          return this;
        }
        games.remove(earlier);
        changed.computeIfPresent(earlier.tally(), (tally, count) -> Math.max(0, count - 1));
      }
    }
    games.add(new Played(game, new Tally(level, result)));
    changed.merge(new Tally(level, result), 1, Integer::sum);
    return new Progress(changed, last(games, RECENT_GAMES), solved, ownPuzzles);
  }

  /** Marks a puzzle as solved. */
  public Progress withSolved(int id) {
    Set<Integer> changed = new HashSet<>(solved);
    changed.add(id);
    return new Progress(counts, recent, changed, ownPuzzles);
  }

  /** Adds a missed win, unless that position is there already. The latest 500 are kept. */
  public Progress withOwnPuzzle(Game game, int winIn) {
    int id = OwnPuzzle.FIRST_ID;
    for (OwnPuzzle puzzle : ownPuzzles) {
      Game known = puzzle.game();
      if (known.board().equals(game.board())
          && known.rule() == game.rule()
          && known.toMove() == game.toMove()) {
        return this;
      }
      id = puzzle.id() + 1;
    }
    List<OwnPuzzle> changed = new ArrayList<>(ownPuzzles);
    changed.add(new OwnPuzzle(id, game, winIn));
    return new Progress(counts, recent, solved, last(changed, MAX_OWN_PUZZLES));
  }

  private static <T> List<T> last(List<T> items, int count) {
    return items.subList(Math.max(0, items.size() - count), items.size());
  }
}
