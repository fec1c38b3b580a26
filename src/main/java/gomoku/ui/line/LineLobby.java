package gomoku.ui.line;

import gomoku.club.Event;
import gomoku.club.EventBoard;
import gomoku.club.MemberNames;
import gomoku.club.PastGame;
import gomoku.club.Profile;
import gomoku.lobby.Challenge;
import gomoku.lobby.ListedMatch;
import gomoku.lobby.LobbyConnection;
import gomoku.lobby.LobbyView;
import gomoku.match.Member;
import gomoku.rules.Rule;
import gomoku.ui.TypedClubTerms;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandException;
import gomoku.ui.command.TypedText;
import gomoku.ui.control.FrontEnd;
import gomoku.ui.control.LobbyController;
import gomoku.ui.words.ClubWords;
import gomoku.ui.words.EventWords;
import gomoku.ui.words.LobbyWords;
import gomoku.ui.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The lobby in line mode, with the club's lists, profiles and events. */
final class LineLobby implements LineView, LobbyController.Display {
  private static final int MOST_GAMES = 100;
  private static final int TOP_OF_EACH_LIST = 10;
  private static final int TOP_OF_ONE_LIST = 100;

  private final LineIo io;
  private final LobbyConnection connection;
  private final MemberNames names;
  private final BiConsumer<ListedMatch, Supplier<List<Command>>> goTo;
  private final LobbyController lobby;
  private final LineNews news;
  private List<PastGame> listedGames = List.of();
  private Optional<Integer> followedEvent = Optional.empty();
  private int entrants;

  /** {@code goTo} takes a game, and the commands of any event that it is in. */
  LineLobby(
      FrontEnd front,
      LineIo io,
      LobbyConnection connection,
      BiConsumer<ListedMatch, Supplier<List<Command>>> goTo) {
    this.io = io;
    this.connection = connection;
    this.names = connection.club().names();
    this.goTo = goTo;
    this.lobby = new LobbyController(front, connection, this);
    this.news = new LineNews(io, lobby.talk());
  }

  @Override
  public LobbyController context() {
    return lobby;
  }

  @Override
  public void show() {
    io.say(
        "You are in the lobby, as "
            + names.shown(connection.member())
            + ". Type play, list or help.");
    lobby.follow();
    changed();
  }

  @Override
  public List<Command> commands() {
    return List.of(
        Command.of("list", "who is here, the challenges, and the games to watch", this::list)
            .alias("who"),
        Command.of("open", "N", "study a game from the profile last shown", this::open),
        Command.of(
            "rounds",
            "[N]",
            "the table and every round, of your event or another",
            text -> io.say(lobby.events().words(lobby.events().named(text)).report(1))),
        news.command(),
        Command.of(
            "terms",
            "what may follow play, challenge, invite and create",
            () -> io.say(TypedClubTerms.ADVICE, TypedClubTerms.ADVICE_ON_EVENTS)));
  }

  @Override
  public boolean expectsNews() {
    return true;
  }

  /** An organiser who waited for their own event to start would wait for ever. */
  @Override
  public boolean isWaitingForOthers() {
    Member you = connection.member();
    return connection.isAwaitingAGame()
        || connection
            .events()
            .playedBy(you)
            .filter(event -> event.stage() == Event.Stage.RUNNING || !event.organiser().is(you))
            .isPresent();
  }

  @Override
  public void changed() {
    news.printTalk();
    followedEvent = lobby.events().own().map(Event::number).or(() -> followedEvent);
    followedEvent.map(lobby.events()::get).ifPresent(this::printNews);
  }

  @Override
  public void goTo(ListedMatch game) {
    EventBoard board = game.kind().board();
    goTo.accept(
        game, () -> board == null ? List.of() : atABoardOf(lobby.events().get(board.event())));
  }

  @Override
  public void showRatings(Optional<Rule> rule) {
    io.say(
        ClubWords.lists(
            connection.club(),
            rule.map(List::of).orElse(List.of(Rule.values())),
            rule.isPresent() ? TOP_OF_ONE_LIST : TOP_OF_EACH_LIST));
  }

  @Override
  public void showProfile(Profile profile) {
    io.say("Profile of " + profile.member() + ".");
    io.say(ClubWords.profile(profile));
    listedGames = profile.games();
    for (int index = 0; index < listedGames.size(); index++) {
      io.say("%3d  %s".formatted(index + 1, ClubWords.game(listedGames.get(index), names)));
    }
    io.say(listedGames.isEmpty() ? "" : "Type open and a number to study a game.");
  }

  @Override
  public void showEvents() {
    List<Event> all = lobby.events().all();
    all.forEach(event -> io.say(lobby.events().words(event).listed()));
    io.say(
        all.isEmpty() ? "There are no events." : "Type standings and a number.",
        "Type create to make one, or join and a code to enter one.");
  }

  @Override
  public void showEvent(int number) {
    Event event = lobby.events().get(number);
    printTable(event);
    if (lobby.events().own().filter(own -> own.number() == number).isPresent()) {
      entrants = event.entrants().size();
      news.repeatStatus(lobby.events().status(event));
    } else {
      io.say(lobby.events().status(event));
    }
  }

  private List<Command> atABoardOf(Event event) {
    List<Command> all = new ArrayList<>(lobby.events().actions(event));
    all.add(0, Command.of("standings", "the event's table", () -> printTable(event)));
    return all;
  }

  private void printTable(Event event) {
    EventWords words = lobby.events().words(event);
    io.say(words.report(event.round()));
    words
        .lateCode(connection.member())
        .ifPresent(code -> io.say("A latecomer can enter with the code " + code + "."));
  }

  private void printNews(Event event) {
    if (event.stage() == Event.Stage.GATHERING && event.entrants().size() != entrants) {
      entrants = event.entrants().size();
      io.say(event.plan().name() + " has " + Words.count(entrants, "player") + " so far.");
    }
    news.printStatus(lobby.events().status(event));
  }

  private void open(String number) throws CommandException {
    if (listedGames.isEmpty()) {
      throw new CommandException("No games are listed. Type profile, and perhaps a name, first.");
    }
    lobby
        .profiles()
        .study(
            listedGames.get(TypedText.number(number, 1, listedGames.size(), "The game") - 1).sgf());
  }

  private void list() {
    LobbyView view = connection.view();
    int unnamed = view.crowd() - view.people().size();
    io.say(
        view.people().stream()
            .map(person -> LobbyWords.person(person, names))
            .collect(
                Collectors.joining(
                    ", ", "Here: ", unnamed > 0 ? " and " + unnamed + " more." : ".")));
    for (Challenge open : view.challenges()) {
      io.say(
          "Challenge "
              + open.number()
              + ": "
              + LobbyWords.challenge(open, connection.club())
              + ".");
    }
    view.games().stream()
        .limit(MOST_GAMES)
        .forEach(
            game -> io.say("Game " + game.number() + ": " + LobbyWords.game(game, names) + "."));
    int unlisted = view.games().size() - MOST_GAMES;
    boolean none = view.challenges().isEmpty() && view.games().isEmpty();
    io.say(
        unlisted > 0 ? "And " + Words.count(unlisted, "more game") + "." : "",
        none ? "There are no challenges or games just now." : "Type join and a number.");
  }
}
