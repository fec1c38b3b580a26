package gomoku.lobby;

import java.util.List;

/** Where one member speaks just now, and all the rooms that they hear. */
public record Conversation(TalkRoom spoken, List<TalkRoom> heard) {
  Conversation(TalkRoom only) {
    this(only, List.of(only));
  }
}
