package gomoku.ui.screen.coach;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Games;
import gomoku.coach.Exercise;
import gomoku.coach.Lesson;
import gomoku.coach.Names;
import gomoku.coach.Puzzle;
import gomoku.coach.Review;
import gomoku.engine.Engine;
import gomoku.match.LocalEngines;
import gomoku.match.Ticker;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import gomoku.store.Store;
import gomoku.terminal.Keys;
import gomoku.ui.Coaching;
import gomoku.ui.Flags;
import gomoku.ui.Player;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Screen;
import gomoku.ui.screen.kit.TestWindow;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CoachScreensTest {
  private static final Game RACE = Games.setUp(15, Rule.FREESTYLE, "g8 h8 i8", "g3 h3 i3", Stone.X);
  private static final Names FOX = Names.against(Stone.X, "Fox");

  private final LocalEngines engines = new LocalEngines(() -> new Engine(1, 1));
  private final TestWindow test = new TestWindow();
  private Player player;
  @TempDir Path home;

  @BeforeEach
  void start() {
    player = new Player("", Store.at(home), engines, Ticker.system(1), true, Flags.NONE);
    test.show(canvas -> canvas.put(0, 0, "The screen below", Ink.PLAIN));
  }

  @AfterEach
  void stop() {
    engines.close();
  }

  @Test
  void everyLessonCanBeFinishedByMouseAtTheSmallestUsualSize() {
    test.resize(60, 20);
    show(new LessonScreen(test.window()));
    for (Lesson lesson : Lesson.ALL) {
      for (Exercise exercise = Exercise.of(lesson); !exercise.isDone(); ) {
        assertThat(test.words()).contains(exercise.task());
        Point answer = exercise.answers().get(0);
        test.clickPoints(answer.toString());
        exercise = exercise.play(answer);
      }
      assertThat(test.words()).contains("Well done!");
      test.click("[Space]");
    }
    assertThat(test.frame()).contains("The screen below");
  }

  @Test
  void aLessonMarksItsAnswerOnRequest() {
    show(new LessonScreen(test.window())).type("t");
    assertThat(test.frame()).contains(" 6>| . . o x x[x]x * . . . |");
  }

  @Test
  void aPuzzleRefutesHintsAndIsRecordedAsSolved() {
    show(new PuzzleScreen(test.window(), player, new Puzzle(7, RACE, 3)));
    assertThat(test.words()).contains("x to play and win in 2 moves.");
    test.clickPoints("a1").await("Not A1");
    assertThat(test.words()).contains("makes an open four, and o wins.");
    test.type(" ").type("t").await("Hint: You have a forced win in 2 moves.");
    assertThat(player.store().progress().solved()).isEmpty();
    test.type("t ").await("Good: ").type("t").await("Hint: You can make five");
    test.type("t ").await("Solved!");
    assertThat(Store.at(home).progress().solved()).containsExactly(7);
  }

  @Test
  void theListJumpsByGradeAndOpensAPuzzle() {
    show(new PuzzleScreen(test.window(), player, new Coaching(player).nextPuzzle()));
    assertThat(test.type("bn ").words()).contains("easy", "win in 3 moves.");
    assertThat(test.type("p").words()).contains("beginner", "win in 2 moves.");
  }

  @Test
  void aReviewOpensAtTheTurningPointStepsThroughTheWinAndRetries() {
    List<Game> retried = new ArrayList<>();
    show(new ReviewScreen(test.window(), review("a1 j3 k3 f3"), retried::add));
    assertThat(test.words())
        .contains("Turning point: You played A1 while Fox had an open three, G3 to I3.")
        .contains("Who was ahead", "> 1 x A1 turning point", "Retr[Y]");
    assertThat(test.type(Keys.RIGHT).words()).contains("Move 2 of 4", "J3 makes an open four");
    assertThat(test.type("f").words()).contains("Step 1 of 3", "makes an open four");
    assertThat(test.type(Keys.END).words()).contains("Step 3 of 3", "makes five");
    test.type(Keys.ESC).click("Retr[Y]");
    assertThat(retried).containsExactly(RACE);
    assertThat(test.frame()).contains("The screen below");
  }

  @Test
  void aNarrowListOfMistakesCutsNoWord() {
    test.resize(60, 20);
    show(new ReviewScreen(test.window(), review("a1 j3 k3 f3"), game -> {}));
    assertThat(test.frame()).containsPattern("(?m)> +1 x A1 +decisive *$");
  }

  @Test
  void aMissedWinBecomesAPuzzleOnce() {
    review("a1 j3 k3 f3");
    review("a1 j3 f3 k3");
    assertThat(new Coaching(player).puzzles())
        .filteredOn(Puzzle::isOwn)
        .singleElement()
        .matches(puzzle -> puzzle.game().board().equals(RACE.board()) && puzzle.winIn() == 3);
  }

  private TestWindow show(Screen screen) {
    test.window().post(() -> test.window().push(screen));
    return test.pass(10);
  }

  private Review review(String moves) {
    Game game = RACE;
    for (Point point : Games.points(moves)) {
      game = game.play(point).orElseThrow();
    }
    return new Coaching(player).review(game, FOX, Stone.X, done -> {}).join();
  }
}
