package gomoku.ui.page;

import gomoku.lobby.Message;
import java.util.List;

/** What one player has heard. */
public interface TalkSource {
  /** Up to so many of the latest messages, oldest first. */
  List<Message> heard(int most);

  String speaker(Message message);
}
