package gomoku.ui.control;

import gomoku.lobby.LobbyConnection;
import gomoku.match.Member;
import gomoku.match.Terms;
import gomoku.record.GameRecord;
import gomoku.record.RecordException;
import gomoku.record.RecordReader;
import gomoku.rules.Rule;
import gomoku.store.StoreException;
import gomoku.ui.TermField;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandException;
import java.util.List;

/** The rating lists, and the profiles that they lead to. */
public final class ProfileController {
  private final FrontEnd front;
  private final LobbyConnection lobby;
  private final TalkController talk;
  private final LobbyController owner;

  ProfileController(
      FrontEnd front, LobbyConnection lobby, TalkController talk, LobbyController owner) {
    this.front = front;
    this.lobby = lobby;
    this.talk = talk;
    this.owner = owner;
  }

  public void show(Member member) throws CommandException, StoreException {
    LobbyRefusals.check(lobby.countRequest());
    front.show(new ProfilePage(lobby, this, talk, lobby.club().profile(member, lobby.member())));
  }

  public void study(String sgf) throws CommandException {
    try {
      GameRecord record = new RecordReader().read(sgf).record();
      StudyController.open(front, front.player().studies().ofGame(record));
    } catch (RecordException damaged) {
      throw new CommandException(
          "The server's copy of that game is damaged. Please tell its host.");
    }
  }

  /** Challenges a member on the lobby's terms, or on others that are typed. */
  Command challenge(Member rival) {
    return Command.of(
            "challenge", "[TERMS]", "challenge them", terms -> owner.challenge(rival, terms))
        .asks(
            new Command.Field(
                "Terms:", () -> owner.terms().summary(), "a clock such as 3d waits for them"));
  }

  List<Command> commands() {
    return List.of(
        Command.of(
            "ratings", "[RULE]", "the top of each rating list, or one list", this::showRatings),
        Command.item(
                "ratings",
                () ->
                    front.show(new RatingsPage(lobby, this, owner.terms().game().fitted().rule())))
            .help("the rating lists")
            .key("r")
            .onBar(true),
        Command.of(
                "profile",
                "[NAME]",
                "someone's ratings and recent games, or your own",
                name -> show(name.isEmpty() ? lobby.member() : talk.find(name)))
            .key("o")
            .label("own profile")
            .onBar(true));
  }

  private void showRatings(String rule) throws CommandException {
    Rule named = rule.isEmpty() ? null : TermField.RULE.set(Terms.CHALLENGE, rule).rule();
    front.show(new RatingsPage(lobby, this, named));
  }
}
