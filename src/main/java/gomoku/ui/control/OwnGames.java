package gomoku.ui.control;

import gomoku.club.DayGame;
import gomoku.lobby.Challenge;
import gomoku.lobby.LobbyConnection;
import gomoku.match.Member;
import gomoku.store.StoreException;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandException;
import gomoku.ui.words.LobbyWords;
import gomoku.ui.words.Words;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A member's games by days, and the challenges that they have made or been given. */
public final class OwnGames {
  private final FrontEnd front;
  private final LobbyController lobby;
  private final LobbyConnection connection;

  OwnGames(FrontEnd front, LobbyController lobby, LobbyConnection connection) {
    this.front = front;
    this.lobby = lobby;
    this.connection = connection;
  }

  /** What is waiting for the player; empty if nothing is. */
  public String status() {
    List<Challenge> asked = connection.asked();
    int waiting = waiting().size();
    return Words.sentences(
        asked.isEmpty() ? "" : LobbyWords.challenged(asked.get(0), connection.club().names()),
        waiting == 0 ? "" : "Waiting for you: " + Words.count(waiting, "game") + " by days.");
  }

  /** The answers to a challenge: the oldest, or the one with a number or a host's name. */
  public List<Command> answers() {
    boolean isAsked = !connection.asked().isEmpty();
    return List.of(
        Command.of(
                "accept",
                "[N|NAME]",
                "take a challenge that names you",
                text -> lobby.join(chosen(text, connection.asked()).number()))
            .key("y")
            .onBar(isAsked),
        Command.of(
                "decline",
                "[N|NAME]",
                "turn one down; or, by its number, take back your own",
                text ->
                    drop(
                        chosen(
                            text,
                            text.matches("\\d+") ? connection.challenges() : connection.asked())))
            .key("n")
            .onBar(isAsked));
  }

  Command list() {
    return Command.of(
            "games", "your games by days, and the challenges to you and from you", this::show)
        .key("g")
        .label("your games");
  }

  void show() {
    front.show(new OwnGamesPage(this, lobby));
  }

  /** Goes to the waiting game that follows the one with a code, or else to the most pressing. */
  Command next(@Nullable String current) {
    List<DayGame> waiting = waiting();
    int at = waiting.stream().map(DayGame::code).collect(Collectors.toList()).indexOf(current);
    List<DayGame> others =
        Stream.concat(waiting.stream().skip(at + 1), waiting.stream().limit(Math.max(0, at)))
            .toList();
    return Command.of(
            "next", "go to the next game by days that waits for you", () -> open(others.get(0)))
        .key("]")
        .label("next game")
        .onBar(true)
        .onlyIf(
            !others.isEmpty(),
            "No " + (current == null ? "" : "other ") + "game by days is waiting for you.");
  }

  List<DayGame> games() {
    return connection.club().dayGames().of(connection.member());
  }

  void open(DayGame game) throws CommandException, StoreException {
    LobbyRefusals.check(connection.countRequest());
    lobby.goTo(connection.days().open(game.code()));
  }

  void drop(Challenge challenge) throws CommandException {
    LobbyRefusals.check(connection.drop(challenge.number()));
    front.say(
        challenge.names(connection.member())
            ? "You have declined it."
            : "You have taken your challenge back.");
  }

  private List<DayGame> waiting() {
    return games().stream().filter(game -> game.awaits(connection.member())).toList();
  }

  private Challenge chosen(String text, List<Challenge> among) throws CommandException {
    List<Member> hosts = connection.club().names().find(text.replaceFirst("^@", ""), Stream.of());
    return among.stream()
        .filter(
            each ->
                text.isEmpty()
                    || text.equals(String.valueOf(each.number()))
                    || hosts.stream().anyMatch(each.host()::is))
        .findFirst()
        .orElseThrow(
            () ->
                new CommandException(
                    text.isEmpty()
                        ? "Nobody has challenged you."
                        : "You have no such challenge. Your games have the list."));
  }
}
