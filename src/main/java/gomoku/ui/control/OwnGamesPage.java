package gomoku.ui.control;

import gomoku.club.DayGame;
import gomoku.club.MemberNames;
import gomoku.lobby.Challenge;
import gomoku.lobby.LobbyConnection;
import gomoku.match.Member;
import gomoku.ui.command.Command;
import gomoku.ui.page.ListBuilder;
import gomoku.ui.page.ListPage;
import gomoku.ui.page.Row;
import gomoku.ui.page.Table;
import gomoku.ui.words.LobbyWords;
import java.util.ArrayList;
import java.util.List;

/** The player's games by days, those that wait for them first, and then their challenges. */
final class OwnGamesPage extends ListPage {
  private final OwnGames own;
  private final LobbyController lobby;
  private final LobbyConnection connection;

  OwnGamesPage(OwnGames own, LobbyController lobby) {
    this.own = own;
    this.lobby = lobby;
    this.connection = lobby.connection();
  }

  @Override
  public void onShow() {
    lobby.follow();
  }

  @Override
  public List<Command> commands() {
    List<Command> all = new ArrayList<>(super.commands());
    all.add(own.next(null));
    List<Challenge> challenges = connection.challenges();
    int games = own.games().size();
    int selected = selection.among(games + challenges.size()) - games;
    if (selected >= 0 && selected < challenges.size()) {
      Challenge challenge = challenges.get(selected);
      all.add(
          Command.item(
                  challenge.names(connection.member()) ? "decline" : "take back",
                  () -> own.drop(challenge))
              .key("x")
              .onBar(true));
    }
    return all;
  }

  @Override
  public void describe(ListBuilder page) {
    List<DayGame> games = own.games();
    List<Challenge> challenges = connection.challenges();
    page.title("Your games");
    page.table(
        new Table("By days", games.stream().map(this::row).toList())
            .whenEmpty("None. A challenge with a clock such as 3d starts one.")
            .pickWord("open"));
    if (!challenges.isEmpty()) {
      page.table(new Table("Challenges", challenges.stream().map(this::row).toList()));
    }
    if (games.stream().anyMatch(game -> game.awaits(connection.member()))) {
      page.suggest(own.next(null));
    }
    if (!connection.asked().isEmpty()) {
      page.suggest(own.answers().toArray(Command[]::new));
    }
  }

  private Row row(DayGame game) {
    Member you = connection.member();
    String label =
        connection.club().names().shown(game.opponent(you))
            + ": "
            + LobbyWords.standing(game, you, connection.club());
    return new Row(
        Command.item(label + ", " + game.terms(), () -> own.open(game))
            .help("Go to the board of game " + game.code() + "."));
  }

  private Row row(Challenge challenge) {
    MemberNames names = connection.club().names();
    Member rival = challenge.rival();
    boolean asked = challenge.names(connection.member());
    String who =
        asked
            ? "from " + names.shown(challenge.host())
            : rival != null
                ? "to " + names.shown(rival)
                : challenge.code() == null ? "to anyone" : "with the code " + challenge.code();
    return new Row(
        Command.item(
                "Challenge " + challenge.number() + " " + who + ": " + challenge.terms().summary(),
                () -> lobby.join(challenge.number()))
            .help(
                asked
                    ? "Take this challenge. Who starts is drawn by lot."
                    : "Your own challenge."));
  }
}
