package gomoku.ui.words;

import gomoku.club.Club;
import gomoku.club.MemberNames;
import gomoku.club.MemberRating;
import gomoku.lobby.Challenge;
import gomoku.lobby.ListedMatch;
import gomoku.lobby.LobbyView;
import gomoku.lobby.Message;
import gomoku.match.MatchState;
import gomoku.match.Member;
import java.util.List;

/** What the lobby says. */
public final class LobbyWords {
  /** How to host a friend. The lines that are indented are commands for a shell. */
  public static final List<String> HOSTING =
      List.of(
          "Your friend needs only ssh. In another terminal, start a server:",
          "    gomoku serve --host 0.0.0.0",
          "Your friend connects with any name, and this machine's address:",
          "    ssh -p 2222 NAME@ADDRESS",
          "So do you. Then both choose Lobby, and one challenges the other.",
          "    ssh -p 2222 NAME@localhost",
          "Anyone who can reach that port may play. To let in only your friends, add --authorized-keys FILE. From outside your network, the port has to be forwarded.");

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

  public static String person(LobbyView.Person person, MemberNames names) {
    return names.shown(person.member()) + (person.playing() ? " (playing)" : "");
  }

  /** What a player should know while their challenge stands. */
  public static String waiting(Challenge challenge) {
    return challenge.code() == null
        ? "Waiting for someone to take your challenge: " + challenge.terms().summary() + "."
        : "Your code is " + challenge.code() + ". Give it to a friend, and wait here for them.";
  }

  public static String challenge(Challenge challenge, Club club) {
    MemberRating rating = club.ratings().of(challenge.host(), challenge.terms().game().rule());
    return club.names().shown(challenge.host())
        + (rating.games() == 0 ? "" : " (" + ClubWords.rating(rating) + ")")
        + ", "
        + challenge.terms().summary();
  }

  public static String game(ListedMatch game, MemberNames names) {
    MatchState state = names.shown(game.match().state());
    return state.seats().opener()
        + " v "
        + state.seats().responder()
        + ", "
        + state.terms().summary();
  }

  public static String speaker(Message message, MemberNames names) {
    return names.shown(message.speaker()) + (message.bySpectator() ? " (watching)" : "");
  }
}
