package gomoku.tools.load;

import gomoku.engine.Opponent;
import gomoku.tools.load.Tally.Kind;
import gomoku.ui.command.Context;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Enters a Swiss, plays its rounds, and watches the standings between its games. */
final class SwissBot extends GameBot {
  private static final String CODE = "code is ";
  private static final int MOST_ROUNDS = 20;

  /** What the organiser tells the others. */
  static final class Event {
    private final int players;
    private volatile @Nullable String code;

    Event(int players) {
      this.players = players;
    }
  }

  private final Event event;
  private final boolean organises;

  SwissBot(Context context, Event event, boolean organises) {
    super(context, "--lobby", Opponent.IN_THE_SWISS);
    this.event = event;
    this.organises = organises;
  }

  @Override
  void findAGame() {
    String code = event.code;
    if (screen.showsBoard()) {
      press("m", () -> !screen.showsBoard());
    } else if (screen.showsLobby() && organises) {
      int rounds = Math.min(MOST_ROUNDS, event.players - 1);
      press(":create swiss break 10 rounds " + rounds + "\r", () -> screen.shows(CODE));
    } else if (screen.showsLobby() && code != null) {
      press(":join " + code + "\r", () -> !screen.showsLobby());
    } else if (screen.shows("g start") && screen.shows(" " + event.players + " players")) {
      press("g", () -> !screen.shows("g start"));
    } else {
      waitForOthers();
    }
  }

  private void waitForOthers() {
    if (screen.shows("g start")) {
      event.code = screen.after(CODE);
    } else if (screen.shows("Round ") && !screen.shows("sitting out")) {
      // A round lasts as long as its longest game, whose players would be the ones to be stuck.
      noteProgress();
    }
    lookAgain();
  }

  private void press(String keys, BooleanSupplier shown) {
    press(keys, Kind.SWISS_KEY, shown, this::lookAgain);
  }
}
