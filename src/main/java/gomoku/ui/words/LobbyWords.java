package gomoku.ui.words;

import gomoku.club.Club;
import gomoku.club.DayGame;
import gomoku.club.Event;
import gomoku.club.EventPlan;
import gomoku.club.MemberNames;
import gomoku.club.MemberRating;
import gomoku.club.RatingList;
import gomoku.lobby.Challenge;
import gomoku.lobby.ChallengesByDays;
import gomoku.lobby.ListedMatch;
import gomoku.lobby.LobbyConnection;
import gomoku.lobby.LobbyView;
import gomoku.lobby.Message;
import gomoku.lobby.Notice;
import gomoku.match.MatchState;
import gomoku.match.MatchView;
import gomoku.match.Member;
import gomoku.match.Offer;
import gomoku.rules.Role;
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
  public static String waiting(Challenge challenge, MemberNames names) {
    boolean byDays = challenge.terms().game().isByDays();
    Member rival = challenge.rival();
    return Words.sentences(
        challenge.code() == null
            ? "Waiting for "
                + (rival == null ? "someone" : names.shown(rival))
                + " to take your challenge: "
                + challenge.terms().summary()
                + "."
            : "Your code is "
                + challenge.code()
                + ". Give it to a friend"
                + (byDays ? "." : ", and wait here for them."),
        byDays ? "You may leave: it stands for " + ChallengesByDays.DAYS_STANDING + " days." : "");
  }

  public static String challenged(Challenge challenge, MemberNames names) {
    return names.shown(challenge.host()) + " challenges you: " + challenge.terms().summary() + ".";
  }

  public static String notice(Notice notice, MemberNames names) {
    if (notice instanceof Notice.Challenged challenged) {
      return challenged(challenged.challenge(), names) + " Answer in the lobby.";
    }
    if (notice instanceof Notice.Answered answer) {
      return names.shown(answer.by())
          + (answer.accepted()
              ? " has taken your challenge. The game is with your others, in the lobby."
              : " has declined your challenge.");
    }
    if (notice instanceof Notice.Awaited game) {
      return "Your game by days against "
          + names.shown(game.opponent())
          + (game.isOver() ? " has ended." : " waits for your move.");
    }
    Notice.Ruled ruled = (Notice.Ruled) notice;
    EventPlan plan = ruled.event().plan();
    // A player has only one live event.
    return (plan.isByDays() ? plan.name() + ": " : "")
        + new EventWords(ruled.event(), names).ruling(ruled.ruling());
  }

  /** What a member stands to lose by being away from the server now; empty if nothing. */
  public static String costOfLeaving(LobbyConnection lobby) {
    Member you = lobby.member();
    ListedMatch game = lobby.awaited().filter(it -> !it.match().state().isOver()).orElse(null);
    if (game != null) {
      MatchView view = game.match().view();
      Role other = view.state().seats().role(you).orElseThrow().other();
      boolean goesOn = !view.attendance().adjourned() && !view.attendance().away().contains(other);
      if (!view.attendance().suspended() && (goesOn || view.state().isInAnEvent())) {
        return "You lose your "
            + (game.kind().rated() ? "rated " : "")
            + "game unless you are back at its board within two minutes.";
      }
    }
    return lobby
        .events()
        .playedBy(you)
        .filter(event -> event.stage() == Event.Stage.RUNNING && event.round() < event.rounds())
        .map(
            event ->
                "You forfeit your next game in "
                    + event.plan().name()
                    + " unless you are back for it.")
        .orElse("");
  }

  /** Where one of a member's games by days stands: {@code your move, 2d 23h left}. */
  public static String standing(DayGame game, Member you, Club club) {
    Offer offer = game.offer();
    return game.isOver()
        ? "ended"
        : (game.awaits(you) ? "your move, " : "their move, ")
            + Words.days(club.dayGames().millisLeft(game))
            + " left"
            + (offer == null || offer.by() == game.role(you)
                ? ""
                : ", " + MatchWords.noun(offer) + " asked");
  }

  public static String challenge(Challenge challenge, Club club) {
    MemberRating rating =
        club.ratings().of(challenge.host(), RatingList.of(challenge.terms().game()));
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
