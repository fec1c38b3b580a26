package gomoku.ui.page;

import gomoku.rules.Game;
import gomoku.ui.command.Command;
import java.util.List;

/**
 * Takes the description of a {@link ListPage}. Its parts appear in the order given. Those that are
 * for only one front end do nothing by default.
 */
public interface ListBuilder {
  /** How wide a line can be. */
  int columns();

  void title(String title);

  void table(Table table);

  void text(String text, Ink ink);

  /** Lines that a screen leaves out unless they all fit. */
  void aside(List<String> lines, Ink ink);

  /** All the talk that is kept. */
  void talk(TalkSource talk);

  /** A sentence or two at the foot. Without them, a screen explains the selected row there. */
  void status(String text, Ink ink);

  /** For line mode: commands that are worth typing after reading this. */
  default void suggest(Command... commands) {}

  /** For a screen: a table of the page's own commands, such as the settings of a form. */
  default void menu(List<Row> rows) {
    menu("", rows);
  }

  default void menu(String heading, List<Row> rows) {}

  /** For a screen: the last few messages, at the foot. */
  default void latestTalk(String heading, TalkSource talk) {}

  /** For a screen: a drawing that goes with the selected row. */
  default void picture(List<String> lines) {}

  /** For a screen: a board that goes with the selected row. */
  default void position(Game game) {}
}
