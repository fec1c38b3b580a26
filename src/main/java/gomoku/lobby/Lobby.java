package gomoku.lobby;

import gomoku.match.Autosave;
import gomoku.match.MatchState;
import gomoku.match.Member;
import gomoku.match.SaveTarget;
import gomoku.match.Seats;
import gomoku.match.Terms;
import gomoku.match.Ticker;
import gomoku.match.UnsavedGames;
import gomoku.rules.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Who is connected and who wants a game. Any thread may use it, through a {@link LobbyConnection}.
 */
public final class Lobby {
  // No 0, 1, I, L or O, which are misread when a code is passed on.
  private static final String CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
  private static final int CODE_LENGTH = 6;

  private final List<LobbyConnection> connections = new CopyOnWriteArrayList<>();
  private final Map<LobbyConnection, Challenge> challenges = new LinkedHashMap<>();
  private final LobbyGames games;
  private final Function<Boolean, SaveTarget> files;
  private final UnsavedGames unsaved;
  private final RandomGenerator random;
  private LobbyView view = new LobbyView(List.of(), List.of(), List.of());
  private volatile boolean stale;
  private int lastNumber;
  private int guests;

  /**
   * Opens an empty lobby.
   *
   * @param files gives a new game, listed or not, its place on disk
   * @param random makes the codes, so it has to be unpredictable
   * @param log takes a word for each event, and its detail
   */
  public Lobby(
      Function<Boolean, SaveTarget> files,
      Ticker ticker,
      RandomGenerator random,
      BiConsumer<String, String> log) {
    this.games = new LobbyGames(ticker, log, this::changed);
    this.files = files;
    this.unsaved = new UnsavedGames(ticker);
    this.random = random;
  }

  /** A new guest, who is nobody else whatever the name. */
  public synchronized Member guest(String name) {
    return new Member(newCode(), name + "#guest" + ++guests, true);
  }

  /** Lets a member in. */
  public LobbyConnection enter(Member member) {
    LobbyConnection connection = new LobbyConnection(this, member);
    connections.add(connection);
    changed();
    return connection;
  }

  /** A member's games that are still being played. */
  public List<MatchState> unfinished(Member member) {
    return games
        .all()
        .map(game -> game.match().state())
        .filter(state -> !state.isOver() && state.seats().role(member).isPresent())
        .toList();
  }

  /** Stops and saves every clock, before the players are sent away. */
  public void suspend() {
    games.all().forEach(game -> game.match().suspend());
    unsaved.close();
  }

  /**
   * Takes up a game from before a restart. It stays adjourned until both players are back; if it is
   * over, it has yet to reach them.
   */
  synchronized void resume(ServerGame game, SaveTarget file) {
    Autosave autosave = new Autosave(file, unsaved);
    if (game.state().isOver()) {
      autosave.save(game.state());
    } else {
      games.add(++lastNumber, game.state(), autosave, game.listed());
    }
  }

  synchronized LobbyView view() {
    if (stale) {
      stale = false;
      view =
          new LobbyView(
              people(),
              challenges.values().stream().filter(each -> each.code() == null).toList(),
              games.all().filter(LobbyGame::canBeWatched).toList());
    }
    return view;
  }

  int crowd() {
    return connections.size();
  }

  Optional<LobbyGame> awaiting(Member member) {
    return games.all().filter(game -> game.awaits(member)).findFirst();
  }

  synchronized Optional<Challenge> challengeOf(LobbyConnection connection) {
    return Optional.ofNullable(challenges.get(connection));
  }

  synchronized Optional<LobbyRefusal> post(
      LobbyConnection connection, Terms terms, boolean secret) {
    if (!unfinished(connection.member()).isEmpty()) {
      return Optional.of(LobbyRefusal.ALREADY_PLAYING);
    }
    withdrawAll(connection.member());
    challenges.put(
        connection,
        new Challenge(++lastNumber, connection.member(), terms, secret ? newCode() : null));
    changed();
    return Optional.empty();
  }

  synchronized Optional<LobbyRefusal> pairQuickly(LobbyConnection connection, Terms terms) {
    Optional<Challenge> waiting =
        challenges.values().stream()
            .filter(each -> each.code() == null && !each.host().is(connection.member()))
            .min(Comparator.comparing(each -> !each.terms().equals(terms)));
    return waiting.isPresent()
        ? accept(connection, waiting.get()::equals, LobbyRefusal.GONE)
        : post(connection, terms, false);
  }

  synchronized Optional<LobbyRefusal> join(LobbyConnection connection, int number) {
    Optional<LobbyGame> game =
        games.all().filter(each -> each.number() == number && each.canBeWatched()).findFirst();
    game.ifPresent(connection::invite);
    return game.isPresent()
        ? Optional.empty()
        : accept(
            connection, each -> each.number() == number && each.code() == null, LobbyRefusal.GONE);
  }

  synchronized Optional<LobbyRefusal> enterCode(LobbyConnection connection, String typed) {
    String code = typed.toUpperCase(Locale.ROOT).replaceAll("[\\s-]", "");
    Optional<Member> returning =
        games
            .all()
            .flatMap(game -> Stream.of(Role.values()).map(game::member))
            .filter(member -> member.guest() && member.id().equals(code))
            .findFirst();
    Optional<LobbyGame> theirs =
        returning.filter(it -> connection.member().guest()).flatMap(this::awaiting);
    if (theirs.isEmpty()) {
      return accept(connection, each -> code.equals(each.code()), LobbyRefusal.UNKNOWN_CODE);
    }
    withdraw(connection);
    connection.become(returning.orElseThrow());
    connection.invite(theirs.get());
    return Optional.empty();
  }

  synchronized void withdraw(LobbyConnection connection) {
    if (challenges.remove(connection) != null) {
      changed();
    }
  }

  synchronized void leave(LobbyConnection connection) {
    challenges.remove(connection);
    connections.remove(connection);
    changed();
  }

  private Optional<LobbyRefusal> accept(
      LobbyConnection connection, Predicate<Challenge> wanted, LobbyRefusal ifNone) {
    Map.Entry<LobbyConnection, Challenge> found =
        challenges.entrySet().stream()
            .filter(each -> wanted.test(each.getValue()))
            .findFirst()
            .orElse(null);
    if (found == null) {
      return Optional.of(ifNone);
    }
    LobbyConnection host = found.getKey();
    Challenge challenge = found.getValue();
    if (challenge.host().is(connection.member())) {
      return Optional.of(LobbyRefusal.OWN_CHALLENGE);
    }
    if (!unfinished(connection.member()).isEmpty()) {
      return Optional.of(LobbyRefusal.ALREADY_PLAYING);
    }
    withdrawAll(challenge.host());
    withdrawAll(connection.member());
    games.makeRoom();
    LobbyGame game = begin(challenge, connection.member());
    host.invite(game);
    connection.invite(game);
    changed();
    return Optional.empty();
  }

  private LobbyGame begin(Challenge challenge, Member rival) {
    boolean listed = challenge.code() == null;
    Role host = random.nextBoolean() ? Role.OPENER : Role.RESPONDER;
    MatchState state = MatchState.begin(challenge.terms(), Seats.of(host, challenge.host(), rival));
    Autosave autosave = new Autosave(files.apply(listed), unsaved);
    autosave.save(state);
    games.logStart(state);
    return games.add(challenge.number(), state, autosave, listed);
  }

  private void withdrawAll(Member member) {
    challenges.values().removeIf(each -> each.host().is(member));
  }

  private List<LobbyView.Person> people() {
    Set<String> playing = new HashSet<>();
    for (LobbyGame game : games.all().toList()) {
      for (Role role : Role.values()) {
        if (!game.match().view().attendance().away().contains(role)) {
          playing.add(game.member(role).id());
        }
      }
    }
    Set<String> listed = new HashSet<>();
    List<LobbyView.Person> people = new ArrayList<>();
    for (LobbyConnection connection : connections) {
      Member member = connection.member();
      if (listed.add(member.id())) {
        people.add(new LobbyView.Person(member, playing.contains(member.id())));
      }
    }
    return List.copyOf(people);
  }

  private String newCode() {
    StringBuilder code = new StringBuilder();
    random
        .ints(CODE_LENGTH, 0, CODE_LETTERS.length())
        .forEach(at -> code.append(CODE_LETTERS.charAt(at)));
    return code.toString();
  }

  private void changed() {
    stale = true;
    connections.forEach(LobbyConnection::changed);
  }
}
