package gomoku.ui;

import gomoku.coach.Mistake;
import gomoku.coach.Puzzle;
import gomoku.rules.Point;
import gomoku.store.OwnPuzzle;
import gomoku.store.Progress;
import gomoku.store.Schedule;
import gomoku.store.Store;
import gomoku.ui.words.CourseWords;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The positions in which one player went wrong, and when each is asked again. */
public record OwnMistakes(Player player) {
  /** With the daily puzzle, about five minutes. The rest wait, so days away build no mountain. */
  private static final int A_DAY = 4;

  /** Oldest first. */
  public List<Puzzle> all() {
    return player.store().progress().ownPuzzles().stream().map(OwnMistakes::puzzle).toList();
  }

  /** Those that have waited longest first. */
  public List<Puzzle> due() {
    Map<Integer, Schedule> schedules = schedules();
    Function<Puzzle, Schedule> schedule =
        puzzle -> Objects.requireNonNull(schedules.get(puzzle.id()));
    return all().stream()
        .filter(it -> schedule.apply(it).isDue(today()))
        .sorted(Comparator.comparing(it -> schedule.apply(it).due()))
        .toList();
  }

  /** As many of those as are left of today's share. */
  public List<Puzzle> forToday() {
    return due().stream()
        .limit(Math.max(0, A_DAY - player.store().practice().repeatedOn(today())))
        .toList();
  }

  /** By id. A puzzle from before there were schedules is due. */
  public Map<Integer, Schedule> schedules() {
    Map<Integer, Schedule> kept = player.store().practice().schedules();
    Schedule dueNow = new Schedule(0, today());
    return player.store().progress().ownPuzzles().stream()
        .collect(Collectors.toMap(OwnPuzzle::id, it -> kept.getOrDefault(it.id(), dueNow)));
  }

  public Schedule schedule(Puzzle puzzle) {
    return schedules().getOrDefault(puzzle.id(), Schedule.from(today()));
  }

  /** The sentence on when a puzzle is next asked. */
  public String comesBack(Puzzle puzzle) {
    Schedule schedule = schedule(puzzle);
    return CourseWords.comesBack(
        schedule.isKnown(), schedule.due().toEpochDay() - today().toEpochDay());
  }

  /** Keeps a mistake for tomorrow, and returns whether it is a new one. */
  public boolean add(Mistake mistake) {
    Store store = player.store();
    int before = lastId(store.progress());
    Point better = mistake.defence();
    OwnPuzzle.Defence defence =
        better == null ? null : new OwnPuzzle.Defence(mistake.played(), better);
    store.update(
        old ->
            lastId(old) < Puzzle.LAST_OWN
                ? old.withOwnPuzzle(mistake.position(), mistake.plies(), defence)
                : old);
    int id = lastId(store.progress());
    Schedule first = Schedule.from(today());
    if (id != before) {
      store.updatePractice(old -> old.withSchedule(id, first));
    }
    return id != before;
  }

  void recordResult(Puzzle puzzle, boolean unaided) {
    LocalDate today = today();
    Schedule before = schedule(puzzle);
    player
        .store()
        .updatePractice(
            old ->
                (before.isDue(today) ? old.withRepeated(today) : old)
                    .withSchedule(puzzle.id(), before.after(unaided, today)));
  }

  private LocalDate today() {
    return player.ticker().today();
  }

  private static int lastId(Progress progress) {
    return progress.ownPuzzles().stream().mapToInt(OwnPuzzle::id).max().orElse(0);
  }

  private static Puzzle puzzle(OwnPuzzle own) {
    OwnPuzzle.Defence defence = own.defence();
    return defence == null
        ? Puzzle.own(own.id(), own.game(), own.winIn())
        : Puzzle.ownDefence(own.id(), own.game(), own.winIn(), defence.played(), defence.better());
  }
}
