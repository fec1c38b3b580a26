package gomoku.ui.screen;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Games;
import gomoku.coach.Exercise;
import gomoku.coach.Lesson;
import gomoku.coach.Names;
import gomoku.coach.Puzzle;
import gomoku.coach.Puzzles;
import gomoku.coach.Review;
import gomoku.engine.Engine;
import gomoku.engine.Opponent;
import gomoku.engine.Skill;
import gomoku.match.LocalEngines;
import gomoku.match.Seat;
import gomoku.match.Seats;
import gomoku.match.States;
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
import gomoku.ui.control.FrontEnd;
import gomoku.ui.control.ReviewController;
import gomoku.ui.screen.kit.TestWindow;
import gomoku.ui.words.PlayerNames;
import java.nio.file.Path;
import java.util.function.Consumer;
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
    player = Player.local(Store.at(home), engines, Ticker.system(1), Flags.NONE);
  }

  @AfterEach
  void stop() {
    engines.close();
  }

  @Test
  void everyLessonCanBeFinishedByMouseAtTheSmallestUsualSize() {
    show(FrontEnd::learn).resize(60, 20);
    for (Lesson lesson : Lesson.ALL) {
      for (Exercise exercise = Exercise.of(lesson); !exercise.isDone(); ) {
        assertThat(test.words()).contains(exercise.task());
        Point answer = exercise.answers().get(0);
        test.clickPoints(answer.toString());
        exercise = exercise.play(answer);
      }
      assertThat(test.words()).contains("Well done!");
      test.click("space");
    }
    assertThat(test.frame()).contains("Play the computer", "1 Chick");
  }

  @Test
  void aLessonMarksItsAnswerOnRequest() {
    show(FrontEnd::learn).type("t");
    assertThat(test.frame()).contains(" 6>| . . o x x[x]x * . . . |");
  }

  @Test
  void aPuzzleRefutesHintsAndIsRecordedAsSolved() {
    show(front -> front.solve(new Puzzle(7, RACE, 3)));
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
    show(front -> front.solve(Puzzles.shipped().get(0)));
    assertThat(test.type("bn ").words()).contains("easy", "win in 3 moves.");
    assertThat(test.type("p").words()).contains("beginner", "win in 2 moves.");
  }

  @Test
  void aReviewOpensAtTheTurningPointStepsThroughTheWinAndRetries() {
    showReview("a1 j3 k3 f3");
    assertThat(test.words())
        .contains("Turning point: You played A1 while Fox had an open three, G3 to I3.")
        .contains("Who was ahead", "> 1 x A1 turning point", "y retry");
    assertThat(test.type(Keys.RIGHT).words()).contains("Move 2 of 4", "J3 makes an open four");
    assertThat(test.type("f").words()).contains("Forced win Move 2 of 4", "makes an open four");
    assertThat(test.type(Keys.END).words()).contains("Forced win Move 4 of 4", "makes five");
    test.type(Keys.ESC).click("y retry");
    assertThat(test.frame()).contains("A new game from move 1. Your move.");
  }

  @Test
  void aNarrowListOfMistakesCutsNoWord() {
    showReview("a1 j3 k3 f3").resize(60, 20);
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

  private TestWindow show(Consumer<FrontEnd> first) {
    return test.open(player, first);
  }

  private TestWindow showReview(String moves) {
    Review review = review(moves);
    Seats seats =
        new Seats(new Seat.Local(""), new Seat.Computer(new Opponent(new Skill.Level(3), 1), 100));
    PlayerNames names = PlayerNames.local(States.of(review.game(), seats));
    return show(front -> front.browse(new ReviewController(front, names, review)));
  }

  private Review review(String moves) {
    Game game = RACE;
    for (Point point : Games.points(moves)) {
      game = game.play(point).orElseThrow();
    }
    return new Coaching(player).review(game, FOX, Stone.X, done -> {}).join();
  }
}
