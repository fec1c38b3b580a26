package gomoku.coach;

import gomoku.rules.Board;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import gomoku.shape.Shape;
import java.util.List;
import java.util.function.Predicate;

/** One idea of the game, and a board on which the player, as x, tries it. */
public final class Lesson {
  private static final int SIZE = 11;

  private static final Step OPEN_FOUR =
      make(Shape.OPEN_FOUR, "Turn the three that is left into an open four.");
  private static final Step FIVE = make(Shape.FIVE, "o could block only one end. Make five.");

  /** The lessons, in the order in which they build on each other. */
  public static final List<Lesson> ALL =
      List.of(
          new Lesson(
              "Five in a row",
              "Two players take turns to place a stone; x starts. Stones never move. The first to"
                  + " get five in a line wins: across, up or diagonally.",
              board("d6 e6 f6 g6", "c6 e5 f7 g4"),
              make(Shape.FIVE, "Make five: place a stone on H6.")),
          new Lesson(
              "The four",
              "Four stones that need only one more to make five are a four. Unless you can make"
                  + " five first, block it at once.",
              board("b9 e5 f6 g7", "c8 d7 e6 f5"),
              block("o has a four on a diagonal. Block it.")),
          new Lesson(
              "The open three",
              "Three in a line with room at both ends are an open three. One more stone makes an"
                  + " open four, which has two ways to five. Nobody can block both.",
              board("e5 f6 g7", "f5 e7 h6"),
              make(Shape.OPEN_FOUR, "o has ignored your open three. Make an open four."),
              FIVE),
          new Lesson(
              "Stopping a three",
              "So block an open three as soon as you see one. Watch for the split three, with a"
                  + " gap in it: it is just as strong, and easy to miss.",
              board("e5 f6 i4", "d8 e8 g8"),
              block("Find o's split three, and block it in the gap or at an end.")),
          new Lesson(
              "The double three",
              "A careful player blocks every three. To win, make two with one stone, where two of"
                  + " your lines cross. That is a fork.",
              board("e6 f6 g7 g8", "e7 f4 i8 d3"),
              make(Shape.DOUBLE_THREE, "Find the point that makes two open threes."),
              OPEN_FOUR,
              FIVE),
          new Lesson(
              "The four-three",
              "The strongest fork is a four and an open three at once. The four has to be blocked,"
                  + " so there is no time to stop the three, or to hit back.",
              board("d6 e6 f6 h7 i8", "c6 e7 f3 g9 d4"),
              make(Shape.FOUR_THREE, "Find the point that makes a four and an open three."),
              OPEN_FOUR,
              FIVE));

  private final String title;
  private final String text;
  final Game start;
  final List<Step> steps;

  /** One move to find. */
  record Step(String task, Predicate<Effect> accepts) {}

  private Lesson(String title, String text, Game start, Step... steps) {
    this.title = title;
    this.text = text;
    this.start = start;
    this.steps = List.of(steps);
  }

  /** Returns the name of the idea. */
  public String title() {
    return title;
  }

  /** Returns the idea in two or three sentences. */
  public String text() {
    return text;
  }

  private static Step make(Shape shape, String task) {
    return new Step(task, effect -> effect.made() == shape);
  }

  private static Step block(String task) {
    return new Step(task, effect -> effect.blocked().isPresent());
  }

  private static Game board(String x, String o) {
    Board board = Board.empty(SIZE);
    for (Stone side : Stone.values()) {
      for (String name : (side == Stone.X ? x : o).split(" ", -1)) {
        board = board.with(Point.of(name), side);
      }
    }
    return Game.setUp(board, Rule.FREESTYLE, Stone.X);
  }
}
