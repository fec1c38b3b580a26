package gomoku.store;

import gomoku.rules.Game;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A player's results against each level, rating and puzzles. Every change gives a new value. */
public final class Progress {
  /** Stands for every rated opponent where a level is asked for. */
  public static final int RATED = 0;

  private static final int LEVELS = 8;
  private static final int STREAK = 3;
  private static final int RECENT_GAMES = 100;
  private static final int OWN_PUZZLES = 500;

  /** So many of the largest still fit in the file. */
  private static final int MAX_OWN_PUZZLES = 1500;

  /** By {@link #tally}. A later release's levels and results are among them. */
  final Map<String, Integer> counts;

  final List<Played> recent;

  /** The entries of the file that mean nothing to this release. */
  final Map<String, String> unknown;

  private final PlayerRating rating;
  private final Set<Integer> solved;
  private final List<OwnPuzzle> ownPuzzles;

  /** A recent game, remembered so that it is counted once however often it is ended. */
  record Played(String game, String tally) {}

  Progress(
      Map<String, Integer> counts,
      List<Played> recent,
      PlayerRating rating,
      Set<Integer> solved,
      List<OwnPuzzle> own,
      Map<String, String> unknown) {
    this.counts = Map.copyOf(counts);
    this.recent = List.copyOf(recent);
    this.rating = rating;
    this.solved = Set.copyOf(solved);
    this.ownPuzzles = List.copyOf(own);
    this.unknown = Map.copyOf(unknown);
  }

  public int count(int level, Result result) {
    return counts.getOrDefault(tally(level, result), 0);
  }

  /** The level to try next: after a win at this one, or three losses in a row. */
  public OptionalInt suggestion(int level) {
    List<String> results =
        recent.stream()
            .map(Played::tally)
            .filter(tally -> tally.startsWith("level" + level + "."))
            .toList();
    if (last(results, 1).contains(tally(level, Result.WON))
        || last(results, 1).contains(tally(level, Result.HELPED))) {
      return level != RATED && level < LEVELS ? OptionalInt.of(level + 1) : OptionalInt.empty();
    }
    return last(results, STREAK).equals(Collections.nCopies(STREAK, tally(level, Result.LOST)))
            && level > 1
        ? OptionalInt.of(level - 1)
        : OptionalInt.empty();
  }

  /** The games won against a level, with help or without. */
  public int wins(int level) {
    return count(level, Result.WON) + count(level, Result.HELPED);
  }

  public boolean hasWonAsO(int level) {
    return counts.getOrDefault(asO(level), 0) > 0;
  }

  public Progress withWinAsO(int level) {
    Map<String, Integer> changed = new HashMap<>(counts);
    changed.put(asO(level), 1);
    return new Progress(changed, recent, rating, solved, ownPuzzles, unknown);
  }

  /** The names of the recent games that were won against a level. */
  public List<String> recentWins(int level) {
    List<String> wins = List.of(tally(level, Result.WON), tally(level, Result.HELPED));
    return recent.stream().filter(it -> wins.contains(it.tally())).map(Played::game).toList();
  }

  /** Whether any game against the computer has been finished. */
  public boolean hasResults() {
    return !counts.isEmpty();
  }

  public PlayerRating rating() {
    return rating;
  }

  /** Puzzles, by id. */
  public Set<Integer> solved() {
    return solved;
  }

  /** Oldest first. */
  public List<OwnPuzzle> ownPuzzles() {
    return ownPuzzles;
  }

  /** Counts a game. If it ends again after an undo the new result stands, unless it was won. */
  public Progress withResult(String game, int level, Result result) {
    Map<String, Integer> changed = new HashMap<>(counts);
    List<Played> games = new ArrayList<>(recent);
    for (Played earlier : recent) {
      if (earlier.game().equals(game)) {
        if (earlier.tally().endsWith("." + Result.WON)) {
          return this;
        }
        games.remove(earlier);
        changed.computeIfPresent(earlier.tally(), (tally, count) -> Math.max(0, count - 1));
      }
    }
    games.add(new Played(game, tally(level, result)));
    changed.merge(tally(level, result), 1, Integer::sum);
    return new Progress(changed, last(games, RECENT_GAMES), rating, solved, ownPuzzles, unknown);
  }

  /** Rates a game, unless it has been counted: so call this before {@link #withResult}. */
  public Progress withRatedGame(String game, int opponent, Result result) {
    return recent.stream().anyMatch(earlier -> earlier.game().equals(game))
        ? this
        : new Progress(
            counts, recent, rating.after(opponent, result.score()), solved, ownPuzzles, unknown);
  }

  public Progress withSolved(int id) {
    Set<Integer> changed = new HashSet<>(solved);
    changed.add(id);
    return new Progress(counts, recent, rating, changed, ownPuzzles, unknown);
  }

  /**
   * Adds a mistake, unless that position is there already. Past 500, the oldest solved one goes.
   */
  public Progress withOwnPuzzle(Game game, int winIn, OwnPuzzle.@Nullable Defence defence) {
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
    if (changed.size() >= OWN_PUZZLES) {
      ownPuzzles.stream()
          .filter(puzzle -> solved.contains(puzzle.id()))
          .findFirst()
          .ifPresent(changed::remove);
    }
    changed.add(new OwnPuzzle(id, game, winIn, defence));
    return new Progress(counts, recent, rating, solved, last(changed, MAX_OWN_PUZZLES), unknown);
  }

  private static String asO(int level) {
    return "level" + level + ".won-as-o";
  }

  /** Such as {@code level3.won}. */
  private static String tally(int level, Result result) {
    return "level" + level + "." + result;
  }

  private static <T> List<T> last(List<T> items, int count) {
    return items.subList(Math.max(0, items.size() - count), items.size());
  }
}
