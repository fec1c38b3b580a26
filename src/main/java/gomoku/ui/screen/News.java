package gomoku.ui.screen;

import gomoku.match.Event;
import gomoku.match.MatchState;
import gomoku.ui.Status;
import gomoku.ui.screen.kit.Ink;
import java.util.ArrayList;
import java.util.List;

/**
 * What has happened since the player last acted. The computer's reply adds to it rather than
 * replacing it, so that nothing worth reading is gone before it can be read.
 */
final class News {
  private final List<String> lasting = new ArrayList<>();
  private String latestMove = "";
  private boolean warning;

  /** Replaces the news with an answer to the player. */
  void say(String text) {
    lasting.clear();
    latestMove = "";
    warning = false;
    add(text);
  }

  void warn(String text) {
    say("");
    addWarning(text);
  }

  void add(String text) {
    if (!text.isEmpty()) {
      lasting.add(text);
    }
  }

  void addWarning(String text) {
    add(text);
    warning = true;
  }

  void report(Event event, MatchState state, boolean byComputer) {
    if (!byComputer) {
      say("");
    }
    String text = Status.happened(event, state);
    // A move with a second sentence, such as why six does not win, outlasts the reply.
    boolean bare = event == Event.PLAYED && !text.contains(". ");
    latestMove = bare && !state.game().isOver() ? text : "";
    add(bare ? "" : text);
  }

  String text() {
    return (String.join(" ", lasting) + " " + latestMove).strip();
  }

  Ink ink() {
    return warning ? Ink.WARNING : Ink.PLAIN;
  }
}
