package gomoku.ui.lobby;

import gomoku.lobby.Challenge;
import gomoku.lobby.LobbyView;
import gomoku.lobby.Objection;
import gomoku.lobby.Scoresheet;

/** What the lobby says, on a screen and in line mode. */
public final class LobbyWords {
  /** What a player with no key is told on arrival. */
  public static final String GUEST =
      "You are a guest: nothing is kept. Connect with an SSH key to keep your games.";

  /** What a player with a new key is told when the server stores all the keys that it may. */
  public static final String NO_ROOM = "This server has no room for another key: nothing is kept.";

  private LobbyWords() {}

  /** Returns someone as the list of who is here shows them. */
  public static String person(LobbyView.Person person) {
    return person.member() + (person.playing() ? " (playing)" : "");
  }

  /** Returns what a player should know while their challenge stands. */
  public static String waiting(Challenge challenge) {
    return challenge.code() == null
        ? "Waiting for someone to take your challenge: " + challenge.conditions() + "."
        : "Your code is " + challenge.code() + ". Give it to a friend, and wait here for them.";
  }

  /** Returns who is playing. */
  public static String players(Scoresheet sheet) {
    return sheet.opener() + " v " + sheet.responder();
  }

  /** Returns a time as a clock shows it. It reads 0:00 only once the time is up. */
  public static String clock(long millis) {
    long seconds = (Math.max(0, millis) + 999) / 1000;
    return seconds / 60 + (seconds % 60 < 10 ? ":0" : ":") + seconds % 60;
  }

  /** Returns why a request was turned down. */
  public static String objection(Objection objection) {
    return switch (objection) {
      case GONE -> "That game is no longer on offer.";
      case UNKNOWN_CODE ->
          "No game has that code. Check it, and that your friend is still waiting.";
      case OWN_CHALLENGE -> "That challenge is your own. Someone else has to take it.";
      case ALREADY_PLAYING -> "You have a game to finish first. Go back to it, and play or resign.";
      case GAME_OVER -> "The game is over.";
      case GAME_NOT_OVER -> "Finish this game first.";
      case NOTHING_TO_TAKE_BACK -> "You have no move to take back.";
      case ALREADY_DECLINED -> "That was declined, and cannot be asked for again just now.";
      case ANSWER_FIRST -> "Answer your opponent's offer first.";
      case NO_OFFER -> "There is no offer to answer.";
      case OPPONENT_AWAY -> "Your opponent is not here to answer.";
      case TOO_SOON_TO_CLAIM -> "Your opponent is here, or still has time to return.";
    };
  }
}
