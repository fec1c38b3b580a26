package gomoku.tools.load;

import gomoku.tools.load.GameBot.Opponent;

/**
 * Who is on the server.
 *
 * @param players those in the lobby and the Swiss are among them; level 8 and flooders are more
 */
record Roster(int players, int lobby, int swiss, int levelEight, int flooders) {
  private static final int ONE_TALKS_IN = 10;

  int connections() {
    return players + levelEight + flooders;
  }

  /** The players who have one game after another, and so should move every five seconds. */
  int ordinary() {
    return players - lobby - swiss;
  }

  /**
   * Makes the bot for a seat, which a larger roster gives to the same kind. Of each five ordinary
   * players, three play levels 1 to 3 and two play each other.
   */
  Bot bot(int seat, Bot.Context context, SwissBot.Event event) {
    if (seat < lobby) {
      return new LobbyBot(context, seat % ONE_TALKS_IN == 0);
    }
    if (seat < lobby + swiss) {
      return new SwissBot(context, event, seat == lobby);
    }
    int index = seat - lobby - swiss - levelEight;
    if (index < 0) {
      return new GameBot(context, "--level 8", Opponent.LEVEL_EIGHT);
    }
    if (index >= ordinary()) {
      return (index - ordinary()) % 2 == 0
          ? FloodBot.onAScreen(context)
          : FloodBot.inLineMode(context);
    }
    // Counted back from the last, so that a ramp adds whole fives, and nobody lacks an opponent.
    int place = (ordinary() - 1 - index) % 5;
    return place == 1 || (place == 0 && index > 0)
        ? new GameBot(context, "--lobby", Opponent.ANOTHER_BOT)
        : new GameBot(context, "--level " + Math.max(1, place - 1), Opponent.EASY_LEVEL);
  }

  @Override
  public String toString() {
    return players
        + " players and "
        + levelEight
        + " at level 8"
        + (lobby + swiss == 0 ? "" : ", with " + lobby + " in the lobby and a Swiss of " + swiss)
        + (flooders == 0 ? "" : ", and " + flooders + " flooding");
  }
}
