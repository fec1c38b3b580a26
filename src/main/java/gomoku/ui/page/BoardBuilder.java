package gomoku.ui.page;

import gomoku.coach.Review;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.ui.Mark;
import gomoku.ui.command.Command;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;

/**
 * Takes the description of a {@link BoardPage}. Its parts appear in the order given. A narrow
 * terminal has no room for them beside the board, so what the player must know belongs in the
 * status. The parts that are only for a screen do nothing by default.
 */
public interface BoardBuilder {
  /** The two parts of the title, such as {@code 15x15} and the rule. */
  void title(String first, String second);

  /** A word or two after the title. */
  void note(String text, Ink ink);

  /** Marks empty points, or lights stones. */
  void marks(Map<Point, Mark> marks);

  /** Shows these numbers on their stones. */
  void numbers(Map<Point, Integer> numbers);

  /** Asks for a point, which on a screen is the one under the cursor. */
  void cursor(Cursor cursor, Cursor.Placer place);

  void player(PlayerRow player);

  /** Text under a heading, which may be empty. */
  void text(String heading, String text);

  /** A move's comment. A screen shows a long one in pages. */
  void comment(String text, Selection page);

  /** The moves that a fork goes on with. */
  void branches(List<Command> moves);

  /** Commands, one to a row, with labels that are made for so many columns. */
  void buttons(String heading, IntFunction<List<Command>> inColumns);

  /** The sentence or two under the board. */
  void status(String text, Ink ink);

  /** Text about keys, which is left out when room is short. */
  default void tip(String heading, String text) {}

  /** Keys and notes, one to a row, which are left out when room is short. */
  default void legend(String heading, List<Command> commands) {}

  /** The moves of a line that the position is on, in the rows left. A click picks a number. */
  default void moves(String heading, Game whole, IntConsumer onPick) {}

  /** A review's graph and its mistakes. A click picks the number of a move. */
  default void review(Review review, int shown, IntConsumer onPick) {}
}
