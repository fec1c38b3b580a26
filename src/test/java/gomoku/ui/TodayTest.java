package gomoku.ui;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Games;
import gomoku.coach.Course;
import gomoku.coach.Mistake;
import gomoku.coach.Puzzle;
import gomoku.match.HandTicker;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import gomoku.store.OwnPuzzle;
import gomoku.store.Schedule;
import gomoku.store.Store;
import gomoku.ui.line.Script;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Today's practice, played in line mode on a calendar that the test turns. */
class TodayTest {
  private static final LocalDate FIRST = LocalDate.of(2027, 3, 1);
  private static final PuzzleChoice TODAY = PuzzleChoice.of(PuzzleChoice.Mode.TODAY);

  private final HandTicker calendar = new HandTicker();
  private final Map<Integer, List<Integer>> askedOn = new HashMap<>();
  private Player player;
  private Training training;
  @TempDir Path home;

  @BeforeEach
  void start() {
    calendar.today = FIRST;
    Player base = Script.player(Store.at(home), true, Flags.NONE);
    player =
        new Player(
            "", base.store(), base.engines(), calendar, base.unsaved(), true, Flags.NONE, null);
    training = new Training(player);
  }

  @Test
  void inThirtyDaysWhatIsMissedComesBackSoonerThanWhatIsKnown() {
    miss(1);
    miss(2);
    for (int day = 0; day < 30; day++) {
      // The second is got wrong until day 3, and day 20 is taken off.
      if (day != 20) {
        playToday(day, day < 3 ? 1002 : 0);
      }
    }
    assertThat(askedOn.get(1001)).containsExactly(1, 4, 11, 25);
    assertThat(askedOn.get(1002)).containsExactly(1, 2, 3, 6, 13, 27);
    assertThat(training.mistakes().schedules().values()).allMatch(Schedule::isKnown);
    assertThat(training.streak()).isEqualTo(29);
  }

  @Test
  void daysAwayLoseNothingAndBuildNoMountain() {
    IntStream.rangeClosed(1, 6).forEach(this::miss);
    assertThat(playToday(9, 0))
        .contains("Today: 4 mistakes of your own, and the daily puzzle.", "That is all for today.");
    assertThat(training.following(TODAY, Set.of())).isEmpty();
    assertThat(training.mistakes().due()).hasSize(2);
    playToday(10, 0);
    assertThat(askedOn).hasSize(6).containsEntry(1004, List.of(9)).containsEntry(1005, List.of(10));
  }

  @Test
  void theReleasesFilesOpenWholeAndItsMissedWinsAreDue() throws IOException {
    for (String name : List.of("progress.properties", "practice.properties")) {
      try (InputStream in = Store.class.getResourceAsStream("v1/" + name)) {
        Files.copy(in, home.resolve(name));
      }
    }
    assertThat(training.mistakes().due()).extracting(Puzzle::id).containsExactly(1001);
    Game facing = Games.played("a1 h8 a3 i8 a5 j8");
    training.mistakes().add(new Mistake(facing, Point.of("a7"), 3, Point.of("g8")));
    Store again = Store.at(home);
    assertThat(again.progress().ownPuzzles())
        .hasSize(2)
        .endsWith(
            new OwnPuzzle(1002, facing, 3, new OwnPuzzle.Defence(Point.of("a7"), Point.of("g8"))));
    assertThat(again.progress().wins(1)).isEqualTo(4);
    assertThat(again.practice().bestRush()).isEqualTo(11);
    assertThat(again.takeNotices()).isEmpty();
    assertThat(new CourseProgress(player).missingStars(1))
        .extracting(Course.Beat::star)
        .containsExactly(Course.Star.WIN_AS_O);
  }

  /** Keeps a five that was missed on a row, as the puzzle 1000 + row. */
  private void miss(int row) {
    String four = "a# b# c# d#".replace("#", "" + row);
    training
        .mistakes()
        .add(
            new Mistake(
                Games.setUp(15, Rule.FREESTYLE, four, "o15", Stone.X), Point.of("n14"), 1, null));
  }

  private String playToday(int day, int gotWrong) {
    calendar.today = FIRST.plusDays(day);
    StringBuilder typed = new StringBuilder();
    for (Puzzle due : training.mistakes().forToday()) {
      askedOn.computeIfAbsent(due.id(), id -> new ArrayList<>()).add(day);
      typed
          .append(due.id() == gotWrong ? "n14|" : "")
          .append("e")
          .append(due.id() - 1000)
          .append("|next|");
    }
    return Script.run(player, front -> front.solve(TODAY), typed + "solution");
  }
}
