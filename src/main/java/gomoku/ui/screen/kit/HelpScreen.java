package gomoku.ui.screen.kit;

import gomoku.store.StoreException;
import gomoku.terminal.Input;
import gomoku.terminal.Text;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandException;
import gomoku.ui.command.CommandTable;
import gomoku.ui.page.Ink;
import java.util.ArrayList;
import java.util.List;

/** A screen's keys and commands, from its own table. Each key works from here too. */
final class HelpScreen extends View {

  private final Window window;
  private final View subject;
  private final CommandTable table;

  HelpScreen(Window window, View subject, CommandTable table) {
    this.window = window;
    this.subject = subject;
    this.table = table;
  }

  @Override
  public List<Command> commands() {
    List<Command> all = new ArrayList<>();
    all.add(
        Command.item("back", window::pop)
            .key(Input.Key.ESCAPE)
            .key(Input.Key.ENTER)
            .key("? ")
            .onBar(true));
    all.addAll(listed());
    return all;
  }

  @Override
  public void draw(Canvas canvas) {
    Canvas body = canvas.page("Help", "Press or click any key above.", Ink.FAINT);
    List<Command> keys = listed();
    int widest =
        keys.stream().mapToInt(key -> Text.width(key.keyName() + key.label())).max().orElse(0);
    int across = Math.max(1, Math.min(4, body.columns() / (widest + 3)));
    int down = (keys.size() + across - 1) / across;
    List<String> words = Text.wrap(String.join(", ", table.words()), body.columns());
    List<String> above =
        subject.introduction().isEmpty()
            ? List.of()
            : Text.wrap(subject.introduction(), body.columns());
    List<String> below =
        subject.notes().isEmpty() ? List.of() : Text.wrap(subject.notes(), body.columns());
    // The keys always show. As room runs out, the typed words go, and then the introduction.
    int spare = body.rows() - (above.size() + 1 + down + 1 + below.size());
    int gap = spare > words.size() + 3 ? 1 : 0;
    int row = spare < 0 || above.isEmpty() ? 0 : body.lines(0, above, Ink.PLAIN) + gap;
    body.heading(row++, "Keys");
    for (int index = 0; index < keys.size(); index++) {
      body.button(index / down * (body.columns() / across), row + index % down, keys.get(index));
    }
    row += down + gap;
    if (spare > words.size()) {
      body.heading(row, "To type after :");
      row = body.lines(row + 1, words, Ink.PLAIN) + gap;
    }
    if (!below.isEmpty()) {
      body.heading(row, "Notes");
      body.lines(row + 1, below, Ink.PLAIN);
    }
  }

  private List<Command> listed() {
    return table.keyed().stream()
        .map(command -> command.withAction(() -> runInSubject(command)))
        .toList();
  }

  /** The game may have moved on behind the help, so the key is looked up afresh. */
  private void runInSubject(Command command) throws CommandException, StoreException {
    window.pop();
    window.pick(window.table(subject).forKey(command.firstKey()).orElse(command));
  }
}
