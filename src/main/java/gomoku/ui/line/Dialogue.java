package gomoku.ui.line;

import gomoku.terminal.Text;
import gomoku.ui.Words;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** Both ends of a conversation. All that is said is made safe to print here. */
final class Dialogue {
  private final Lines lines;
  private @Nullable String unread;
  private boolean ended;

  Dialogue(Lines lines) {
    this.lines = lines;
  }

  /** Says the sentences that are not empty, on one line. */
  void say(String... sentences) {
    String line = Words.sentences(sentences);
    if (!line.isEmpty()) {
      lines.write(Text.clean(line));
    }
  }

  void say(List<String> rows) {
    rows.forEach(row -> lines.write(Text.clean(row)));
  }

  void ring() {
    lines.ring();
  }

  /** Returns the next line without the space around it, or null once the dialogue has ended. */
  @Nullable String listen() {
    String line = unread != null || ended ? unread : lines.read();
    unread = null;
    ended = line == null;
    return line == null ? null : line.replace("\uFEFF", "").strip();
  }

  /** Puts a line back, to be heard next. */
  void unread(String line) {
    unread = line;
  }

  boolean hasMore() {
    return unread != null || (!ended && lines.hasMore());
  }

  /** Asks for a yes or a no. Any other answer means no, and is then taken as a command. */
  boolean confirm(String question) {
    say(question, "(y/n)");
    String line = listen();
    String answer = line == null ? "" : line.toLowerCase(Locale.ROOT);
    if (line != null && !answer.matches("y|yes|n|no|")) {
      unread(line);
    }
    return answer.matches("y|yes");
  }

  boolean hasEnded() {
    return ended;
  }

  void end() {
    ended = true;
  }

  /** Waits for an engine's answer. An interruption cancels the work and ends line mode. */
  static <T> T await(Future<T> work) {
    try {
      return work.get();
    } catch (InterruptedException e) {
      work.cancel(false);
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } catch (ExecutionException e) {
      throw new IllegalStateException(e.getCause());
    }
  }
}
