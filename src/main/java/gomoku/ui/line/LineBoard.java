package gomoku.ui.line;

import gomoku.ui.command.Context;
import gomoku.ui.page.BoardPage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Any page with a board in line mode. It is printed when it has changed and the engine is done. */
final class LineBoard extends LineView {
  private final BoardPage page;

  /** What the player is told waits for the board, which would push it out of sight. */
  private final List<String> news = new ArrayList<>();

  private @Nullable PrintedBoard printed;

  LineBoard(LineMode mode, LineIo io, BoardPage page) {
    super(mode, io);
    this.page = page;
  }

  @Override
  Context context() {
    return page;
  }

  @Override
  void show() {
    printed = null;
    page.onShow();
  }

  @Override
  void tell(String text) {
    news.add(text);
  }

  @Override
  void catchUp() {
    PrintedBoard before = printed;
    PrintedBoard now = new PrintedBoard(page);
    if (before != null && now.looksLike(before) && !(news.isEmpty() && io.owesAnAnswer())) {
      flush();
      return;
    }
    printed = now;
    printWhatIsNew(now.above, before == null ? List.of() : before.above);
    io.say(now.lines);
    printWhatIsNew(now.below, before == null ? List.of() : before.below);
    flush();
    io.sayLines(now.status);
    io.say(advice(now.takesAPoint));
  }

  @Override
  void flush() {
    news.forEach(io::say);
    news.clear();
  }

  @Override
  boolean expectsNews() {
    return page.isTimed();
  }

  private void printWhatIsNew(List<String> texts, List<String> old) {
    texts.stream().filter(text -> !old.contains(text)).forEach(io::sayLines);
  }
}
