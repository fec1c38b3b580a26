package gomoku.ui.screen;

import gomoku.terminal.Input;
import gomoku.ui.command.Command;
import gomoku.ui.control.TalkController;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.View;
import gomoku.ui.screen.kit.Window;
import java.util.ArrayList;
import java.util.List;

/** All the talk that is kept, on a page that scrolls. */
final class TalkScreen extends View {
  private final TalkController talk;
  private int back;

  private TalkScreen(TalkController talk) {
    this.talk = talk;
  }

  static Command command(Window window, TalkController talk) {
    return Command.of("talk", "read back through the talk", () -> window.push(new TalkScreen(talk)))
        .label("all the talk")
        .key("\\");
  }

  @Override
  public List<Command> commands() {
    List<Command> all = new ArrayList<>(talk.commands());
    all.add(0, Command.note("arrows", "scroll"));
    return all;
  }

  @Override
  public void draw(Canvas canvas) {
    Canvas page =
        canvas.page("Talk", "To hear no more from someone, type :mute and their name.", Ink.FAINT);
    TalkSection section = new TalkSection(talk);
    section.draw(page, back);
    Command.Action earlier =
        () ->
            back = Math.max(0, section.count(page.columns(), page.rows() + back + 1) - page.rows());
    Command.Action later = () -> back = Math.max(0, back - 1);
    page.bind(Input.Key.UP, "wk", earlier);
    page.bind(Input.Key.WHEEL_UP, "", earlier);
    page.bind(Input.Key.DOWN, "sj", later);
    page.bind(Input.Key.WHEEL_DOWN, "", later);
  }
}
