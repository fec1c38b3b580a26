package gomoku.tools.load;

import gomoku.tools.load.Tally.Kind;
import gomoku.ui.command.Context;

/**
 * Stays in the lobby, where every change redraws its screen. Every five seconds it moves down the
 * menu and back. One that talks also types a message, key by key, after every second time.
 */
final class LobbyBot extends Bot {
  private static final String PROMPT = "Say: ";

  private final boolean talks;
  private int turns;

  LobbyBot(Context context, boolean talks) {
    super(context, "--lobby");
    this.talks = talks;
  }

  @Override
  void look() {
    if (screen.showsLobby()) {
      press(DOWN, Kind.LOBBY_KEY, () -> screen.shows("> c "), () -> later(KEY_MILLIS, this::goUp));
    } else {
      lookAgain();
    }
  }

  private void goUp() {
    press(UP, Kind.LOBBY_KEY, () -> screen.shows("> p "), this::talkOrRest);
  }

  private void talkOrRest() {
    if (talks && ++turns % 2 == 0) {
      type(
          "/", PROMPT + "good game, number " + random.nextInt(100_000, 1_000_000), PROMPT.length());
    } else {
      rest();
    }
  }

  /** Presses a key, after which so much of the line is shown, and goes on to the line's end. */
  private void type(String key, String line, int shown) {
    noteProgress();
    Runnable next =
        shown < line.length()
            ? () -> type(line.substring(shown, shown + 1), line, shown + 1)
            : () -> say(line.substring(PROMPT.length()));
    press(
        key,
        Kind.LOBBY_KEY,
        () -> screen.showsBeforeCaret(line.substring(0, shown)),
        () -> later(KEY_MILLIS, next));
  }

  // In a flood, others' messages can push this one off the screen before it is drawn.
  private void say(String message) {
    press("\r", Kind.MESSAGE, () -> !screen.shows(PROMPT + message), this::rest);
  }

  private void rest() {
    noteProgress();
    later(PACE_MILLIS, this::look);
  }
}
