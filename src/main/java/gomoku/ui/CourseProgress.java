package gomoku.ui;

import gomoku.coach.Course;
import gomoku.coach.PuzzleTheme;
import gomoku.coach.Puzzles;
import gomoku.engine.Skill;
import gomoku.match.MatchState;
import gomoku.rules.Stone;
import gomoku.store.Progress;
import gomoku.store.Result;
import gomoku.store.SavedGames;
import gomoku.store.Setting;
import gomoku.store.Store;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** How far one player has come along the {@link Course}. It is read from their results. */
public record CourseProgress(Player player) {
  /** Whether they have yet to do anything, or to say where they would start. */
  public boolean isNewcomer() {
    Store store = player.store();
    return store.get(Setting.START) == 0
        && !store.progress().hasResults()
        && store.practice().lessons().isEmpty()
        && store.practice().tried() == 0
        && store.games().list().isEmpty();
  }

  public void startAt(int level) {
    player.store().set(Setting.START, level);
    new StoredTerms(player.store()).choose(new Skill.Level(level));
  }

  public boolean isDone(Course.Step step) {
    if (step instanceof Course.Learn learn) {
      return player.store().practice().lessons().contains(learn.lesson().id());
    }
    if (step instanceof Course.Solve solve) {
      return tried(solve.theme()) == Course.PUZZLES;
    }
    Course.Beat beat = (Course.Beat) step;
    Progress progress = player.store().progress();
    return switch (beat.star()) {
      case WIN -> progress.wins(beat.level()) > 0;
      case WIN_UNAIDED -> progress.count(beat.level(), Result.WON) > 0;
      case WIN_AS_O -> progress.hasWonAsO(beat.level());
      case THREE_WINS -> progress.wins(beat.level()) >= 3;
    };
  }

  /** How many puzzles on a theme have been solved or failed, up to as many as a step needs. */
  public int tried(PuzzleTheme theme) {
    Set<Integer> met = new HashSet<>(player.store().progress().solved());
    met.addAll(player.store().practice().failed());
    return (int)
        Puzzles.shipped().stream()
            .filter(it -> met.contains(it.id()) && it.themes().contains(theme))
            .limit(Course.PUZZLES)
            .count();
  }

  /** The stars still to earn against a level. */
  public List<Course.Beat> missingStars(int level) {
    return Course.stars(level).stream()
        .map(star -> new Course.Beat(level, star))
        .filter(beat -> !isDone(beat))
        .toList();
  }

  /** The next step towards the opponent above the strongest beaten; after the last, a star. */
  public Course.Step next() {
    Progress progress = player.store().progress();
    int beaten = levels().filter(level -> progress.wins(level) > 0).max().orElse(0);
    if (beaten == Skill.Level.MAX) {
      return levels()
          .boxed()
          .flatMap(level -> missingStars(level).stream())
          .findFirst()
          .orElse(new Course.Beat(beaten, Course.Star.WIN));
    }
    int start = player.store().get(Setting.START);
    int level = Math.max(start, beaten + 1);
    // Someone who started too high comes down, three losses at a time.
    while (level > beaten + 1 && progress.suggestion(level).orElse(level) < level) {
      level--;
    }
    boolean untried = level > 1 && level == start && progress.count(level, Result.LOST) == 0;
    return untried
        ? new Course.Beat(level, Course.Star.WIN)
        : firstToDo(Course.stage(level)).orElseThrow();
  }

  /** What follows a step in its own stage, which need not be the one that the player is at. */
  public Course.Step after(Course.Step step) {
    List<Course.Step> stage =
        Course.levelOf(step).stream().mapToObj(Course::stage).findFirst().orElse(List.of());
    return firstToDo(stage.subList(stage.indexOf(step) + 1, stage.size())).orElseGet(this::next);
  }

  /** Files from before there were stars do not say which side won, but the saved games do. */
  public void creditSavedWinsAsO() {
    Store store = player.store();
    List<SavedGames.Entry> saved = store.games().list();
    for (int level : levels().filter(it -> !store.progress().hasWonAsO(it)).toArray()) {
      List<String> wins = store.progress().recentWins(level);
      if (saved.stream().filter(entry -> wins.contains(entry.name())).anyMatch(this::wasWonByO)) {
        store.update(progress -> progress.withWinAsO(level));
      }
    }
  }

  private boolean wasWonByO(SavedGames.Entry entry) {
    MatchState state = player.files().describe(entry).state();
    return state != null
        && state.winner().equals(state.seats().soloRole())
        && state.winner().flatMap(state::side).equals(Optional.of(Stone.O));
  }

  private Optional<Course.Step> firstToDo(List<Course.Step> steps) {
    return steps.stream().filter(step -> !isDone(step)).findFirst();
  }

  private static IntStream levels() {
    return IntStream.rangeClosed(1, Skill.Level.MAX);
  }
}
