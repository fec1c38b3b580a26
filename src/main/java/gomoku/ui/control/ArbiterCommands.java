package gomoku.ui.control;

import gomoku.club.ArbiterAct;
import gomoku.club.Entrant;
import gomoku.club.Event;
import gomoku.club.Pairing;
import gomoku.lobby.Arbiter;
import gomoku.lobby.LobbyConnection;
import gomoku.match.Member;
import gomoku.store.StoreException;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandException;
import gomoku.ui.command.TypedText;
import gomoku.ui.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an event's organiser, or an admin, can put right: typed, or chosen from a row of the event.
 */
final class ArbiterCommands {
  private static final String RESULT = "EVENT ROUND NAME OUTCOME";
  private static final String PLAYER = "EVENT NAME";

  private final FrontEnd front;
  private final LobbyConnection lobby;
  private final EventController events;
  private final Arbiter arbiter;

  ArbiterCommands(FrontEnd front, LobbyConnection lobby, EventController events) {
    this.front = front;
    this.lobby = lobby;
    this.events = events;
    this.arbiter = lobby.events().arbiter();
  }

  List<Command> typed() {
    return List.of(
        Command.of(
            "result",
            RESULT,
            "as an arbiter, set a game to " + Words.anyOf(List.of(Arbiter.Outcome.values())),
            this::result),
        onPlayer(
            "withdraw", "as an arbiter, take a player out of an event", ArbiterAct.Kind.WITHDRAW),
        onPlayer("readmit", "have them paired again", ArbiterAct.Kind.READMIT),
        onPlayer("bye", "give them half a point for the next round", ArbiterAct.Kind.HALF_BYE));
  }

  /** The rulings on one game. */
  List<Command> onGame(Event event, Pairing game) {
    Member opener = event.member(game.opener());
    BiFunction<String, Arbiter.Outcome, Command> set =
        (label, outcome) ->
            Command.item(label, () -> setResult(event, game.round(), opener, outcome))
                .help(
                    lobby.isAdmin()
                        ? "The standings follow, and so do the ratings."
                        : "The standings follow. Only an admin's ruling moves the ratings.");
    return List.of(
        set.apply(shown(opener) + " wins", Arbiter.Outcome.WIN),
        set.apply(shown(event.member(game.responder())) + " wins", Arbiter.Outcome.LOSS),
        set.apply("A draw", Arbiter.Outcome.DRAW),
        set.apply("Void: no points", Arbiter.Outcome.VOID));
  }

  /** The rulings on one player that the event allows now. */
  List<Command> onPlayer(Event event, Member player) {
    List<Command> all = new ArrayList<>();
    BiConsumer<String, ArbiterAct.Kind> offer =
        (label, kind) -> {
          if (arbiter.refusal(event, kind, player).isEmpty()) {
            all.add(Command.item(label, () -> act(event, kind, player)));
          }
        };
    offer.accept("Give a half-point bye for the next round", ArbiterAct.Kind.HALF_BYE);
    offer.accept("Have them paired again", ArbiterAct.Kind.READMIT);
    offer.accept("Withdraw them from the event", ArbiterAct.Kind.WITHDRAW);
    return all;
  }

  void act(Event event, ArbiterAct.Kind kind, @Nullable Member player)
      throws CommandException, StoreException {
    LobbyRefusals.check(lobby.countRequest());
    LobbyRefusals.check(arbiter.act(lobby, event.number(), kind, player));
    front.say(latest(event));
  }

  /** Takes an event and a name, as they were typed. */
  void act(ArbiterAct.Kind kind, String text) throws CommandException, StoreException {
    List<String> words = words(text, PLAYER);
    Event event = events.named(words.get(0));
    act(event, kind, entrant(event, words.get(1)));
  }

  private Command onPlayer(String word, String help, ArbiterAct.Kind kind) {
    return Command.of(word, PLAYER, help, text -> act(kind, text));
  }

  private void result(String text) throws CommandException, StoreException {
    List<String> words = words(text, RESULT);
    Event event = events.named(words.get(0));
    Arbiter.Outcome outcome =
        Stream.of(Arbiter.Outcome.values())
            .filter(each -> each.name().equalsIgnoreCase(words.get(3)))
            .findFirst()
            .orElseThrow(
                () ->
                    new CommandException(
                        "The outcome must be "
                            + Words.anyOf(List.of(Arbiter.Outcome.values()))
                            + ", not "
                            + TypedText.quoted(words.get(3))
                            + "."));
    setResult(
        event,
        TypedText.number(words.get(1), 1, Math.max(1, event.round()), "The round"),
        entrant(event, words.get(2)),
        outcome);
  }

  private void setResult(Event event, int round, Member player, Arbiter.Outcome outcome)
      throws CommandException, StoreException {
    LobbyRefusals.check(lobby.countRequest());
    Arbiter.Answer answer = arbiter.setResult(lobby, event.number(), round, player, outcome);
    LobbyRefusals.check(answer.refusal());
    String ratings =
        answer.ratedAgain()
            ? "The ratings have followed."
            : lobby.isAdmin() ? "" : "Only an admin's ruling moves the ratings.";
    front.say(Words.sentences(latest(event), event.plan().terms().rated() ? ratings : ""));
  }

  private String latest(Event before) {
    Event event = events.get(before.number());
    return events.words(event).ruling(event.rulings().get(event.rulings().size() - 1));
  }

  private Member entrant(Event event, String typed) throws CommandException {
    List<Member> found =
        lobby
            .club()
            .names()
            .find(typed.replaceFirst("^@", ""), event.entrants().stream().map(Entrant::member))
            .stream()
            .filter(member -> event.indexOf(member).isPresent())
            .toList();
    if (found.size() != 1) {
      throw new CommandException(
          found.isEmpty()
              ? "Nobody in that event is called "
                  + TypedText.quoted(typed)
                  + ". Type a name as its standings show it."
              : "More than one has that name. Add the tag, as in " + found.get(0) + ".");
    }
    return found.get(0);
  }

  private String shown(Member member) {
    return lobby.club().names().shown(member);
  }

  private static List<String> words(String text, String form) throws CommandException {
    List<String> words = List.of(text.strip().split("\\s+"));
    if (words.size() != form.split(" ", -1).length) {
      throw new CommandException("After the command, type: " + form + ".");
    }
    return words;
  }
}
