package gomoku.ui.line;

import gomoku.lobby.Message;
import gomoku.ui.command.Command;
import gomoku.ui.control.TalkController;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Prints the talk, and how the player's event stands, each once and as it comes. */
final class LineNews {
  /** What a newcomer is told of earlier talk. */
  private static final int ON_ARRIVAL = 10;

  private static final int KEPT = 200;

  private final LineIo io;
  private final TalkController talk;

  /** The spectators' talk reaches a player late, so it has a count of its own. */
  private final Map<Boolean, Long> lastPrinted = new HashMap<>();

  private String status = "";
  private boolean arrived;

  LineNews(LineIo io, TalkController talk) {
    this.io = io;
    this.talk = talk;
  }

  Command command() {
    return Command.of("talk", "read back through the talk", this::printAll);
  }

  void printTalk() {
    List<Message> heard = talk.heard(KEPT);
    for (int index = 0; index < heard.size(); index++) {
      Message message = heard.get(index);
      if (message.number() > lastPrinted.getOrDefault(message.bySpectator(), 0L)) {
        lastPrinted.put(message.bySpectator(), message.number());
        if (arrived || index >= heard.size() - ON_ARRIVAL) {
          print(message);
        }
      }
    }
    arrived = true;
  }

  void printStatus(String now) {
    if (!now.equals(status)) {
      repeatStatus(now);
    }
  }

  /** Prints it even if it is no news. */
  void repeatStatus(String now) {
    status = now;
    io.say(now);
  }

  private void printAll() {
    List<Message> heard = talk.heard(KEPT);
    heard.forEach(this::print);
    io.say(heard.isEmpty() ? "Nothing has been said here. Type say and your words." : "");
  }

  private void print(Message message) {
    io.say(talk.speaker(message), "says:", message.text());
  }
}
