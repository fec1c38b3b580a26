package gomoku.ui.line;

import gomoku.lobby.LobbyConnection;
import gomoku.lobby.LobbyView;
import gomoku.ui.Term;
import gomoku.ui.TypedTerms;
import gomoku.ui.command.Command;
import gomoku.ui.control.LobbyController;
import gomoku.ui.words.LobbyWords;
import java.util.List;
import java.util.stream.Collectors;

/** The lobby in line mode. */
record LineLobby(LineIo io, LobbyConnection connection, LobbyController context)
    implements LineView {
  @Override
  public void show() {
    io.say("You are in the lobby, as " + connection.member() + ". Type play, list or help.");
  }

  @Override
  public List<Command> commands() {
    return List.of(
        Command.of("list", "who is here, the challenges, and the games to watch", this::list)
            .alias("who"),
        Command.of(
            "terms",
            "what may follow play, challenge and invite",
            () -> io.say(TypedTerms.advice(Term.OF_A_CHALLENGE))));
  }

  @Override
  public boolean expectsNews() {
    return true;
  }

  @Override
  public boolean isWaitingForOthers() {
    return connection.challenge().isPresent();
  }

  private void list() {
    LobbyView lobby = connection.view();
    io.say(
        lobby.people().stream()
            .map(LobbyWords::person)
            .collect(Collectors.joining(", ", "Here: ", ".")));
    lobby
        .challenges()
        .forEach(
            open -> io.say("Challenge " + open.number() + ": " + LobbyWords.challenge(open) + "."));
    lobby
        .games()
        .forEach(
            game ->
                io.say(
                    "Game " + game.number() + ": " + LobbyWords.game(game.match().state()) + "."));
    boolean none = lobby.challenges().isEmpty() && lobby.games().isEmpty();
    io.say(none ? "There are no challenges or games just now." : "Type join and a number.");
  }
}
