package gomoku.ui.words;

import gomoku.lobby.Challenge;
import gomoku.lobby.LobbyView;
import gomoku.match.MatchState;
import gomoku.match.Member;

/** What the lobby says. */
public final class LobbyWords {
  private LobbyWords() {}

  /** Why nothing is kept for someone: they have no key, or the server has no room for theirs. */
  public static String nothingKept(Member member) {
    return member.guest()
        ? "You are a guest: nothing is kept. Connect with an SSH key to keep your games."
        : "This server has no room for another key: nothing is kept.";
  }

  public static String wayBack(Member guest) {
    return "If you are cut off, enter the code " + guest.id() + " in the lobby.";
  }

  public static String person(LobbyView.Person person) {
    return person.member() + (person.playing() ? " (playing)" : "");
  }

  /** What a player should know while their challenge stands. */
  public static String waiting(Challenge challenge) {
    return challenge.code() == null
        ? "Waiting for someone to take your challenge: " + challenge.terms().summary() + "."
        : "Your code is " + challenge.code() + ". Give it to a friend, and wait here for them.";
  }

  public static String challenge(Challenge challenge) {
    return challenge.host() + ", " + challenge.terms().summary();
  }

  public static String game(MatchState state) {
    return state.seats().opener()
        + " v "
        + state.seats().responder()
        + ", "
        + state.terms().summary();
  }
}
