package gomoku.ui.screen.kit;

import gomoku.store.StoreException;
import gomoku.terminal.Input;
import gomoku.terminal.Text;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandException;
import gomoku.ui.command.CommandTable;
import gomoku.ui.page.Ink;
import gomoku.ui.page.Row;
import gomoku.ui.page.Selection;
import java.util.ArrayList;
import java.util.List;

/** A screen's keys and commands, each with what it does. Each key works from here too. */
final class HelpScreen extends View {
  private static final int LEAST_LIST_ROWS = 10;
  private static final int LONGEST_LABEL = 14;

  private final Window window;
  private final View subject;
  private final CommandTable table;
  private final Selection selection = new Selection();

  HelpScreen(Window window, View subject, CommandTable table) {
    this.window = window;
    this.subject = subject;
    this.table = table;
  }

  @Override
  public List<Command> commands() {
    List<Command> all = new ArrayList<>();
    all.add(Command.note("arrows", "scroll"));
    all.add(
        Command.item("back", window::pop)
            .key(Input.Key.ESCAPE)
            .key(Input.Key.ENTER)
            .key("? ")
            .onBar(true));
    table.keyed().forEach(command -> all.add(byKey(command)));
    return all;
  }

  @Override
  public void draw(Canvas canvas) {
    Menu menu = new Menu(selection, rows(canvas.columns() >= Footer.PAGE_COLUMNS));
    Canvas body = canvas.page("Help", menu.help(), Ink.PLAIN);
    List<String> above =
        Text.wrap((subject.introduction() + "\n" + subject.notes()).strip(), body.columns());
    // As room runs out the introduction goes, and then the end of the notes.
    if (above.size() > body.rows() - LEAST_LIST_ROWS) {
      above = Text.wrap(subject.notes(), body.columns());
    }
    int top = String.join("", above).isEmpty() ? 0 : Math.min(above.size(), body.rows() / 2) + 1;
    body.area(0, 0, body.columns(), top - 1).lines(0, above, Ink.PLAIN);
    menu.draw(body.below(top));
  }

  /** The keys, and then the commands that have only a word. */
  private List<Row> rows(boolean explained) {
    List<Command> keyed = table.keyed();
    List<Command> all = new ArrayList<>();
    keyed.forEach(
        command ->
            all.add(
                byKey(command)
                    .label(Text.fit(command.label(), LONGEST_LABEL))
                    .help(command.help())));
    for (Command command : table.typed()) {
      if (keyed.stream().noneMatch(other -> other.help().equals(command.help()))) {
        Command.Action run =
            () -> runInSubject(window.table(subject).forLine(command.usage()).orElse(command));
        all.add(Command.item(":" + command.usage(), run).help(command.help()));
      }
    }
    return all.stream().map(command -> new Row(command, explained ? command.help() : "")).toList();
  }

  /** The game may have moved on behind the help, so the key is looked up afresh. */
  private Command byKey(Command command) {
    return command.withAction(
        () -> runInSubject(window.table(subject).forKey(command.firstKey()).orElse(command)));
  }

  private void runInSubject(Command command) throws CommandException, StoreException {
    window.pop();
    window.pick(command);
  }
}
