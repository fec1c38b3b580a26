package gomoku.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.club.Club;
import gomoku.club.ClubTerms;
import gomoku.club.Event;
import gomoku.club.EventPlan;
import gomoku.match.Match;
import gomoku.match.MatchState;
import gomoku.match.Member;
import gomoku.match.Participant;
import gomoku.match.States;
import gomoku.match.Terms;
import gomoku.match.Ticker;
import gomoku.rules.Role;
import gomoku.store.StoreException;
import gomoku.ui.TermField;
import gomoku.ui.TypedClubTerms;
import gomoku.ui.TypedTerms;
import gomoku.ui.command.CommandException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Predicate;

/** A lobby for tests, on a clock that moves only when it is told to. */
public final class TestLobby implements Ticker {
  public static final Member ANN = Member.withKey("aa", "ann", "AAAAAAAA");
  public static final Member BOB = Member.withKey("bb", "bob", "BBBBBBBB");
  public static final Member CAT = Member.withKey("cc", "cat", "CCCCCCCC");
  public static final Member DAN = Member.withKey("dd", "dan", "DDDDDDDD");

  private record Alarm(long due, Future<?> task, Runnable action) {}

  /** The two players of a game, the one who opens first. */
  public record Pair(
      ListedMatch game, Member opener, Member responder, Participant x, Participant o) {
    public Match match() {
      return game.match();
    }

    /** One move each, and then the loser resigns. */
    public void wonBy(Member winner) {
      play("e5 a1");
      assertThat((winner.is(opener) ? o : x).resign()).isEmpty();
    }

    public void drawn() {
      play("e5 a1");
      assertThat(x.offerDraw()).isEmpty();
      assertThat(o.offerDraw()).isEmpty();
    }

    /** Plays points in turn, each for whoever has to act. */
    public void play(String points) {
      for (String point : points.split(" ")) {
        MatchState state = match().state();
        assertThat((x.plays(state.seats(), state.actor()) ? x : o).decide(States.at(point)))
            .isEmpty();
      }
    }
  }

  public final Club club;
  public final Lobby lobby;
  public final List<String> log = new ArrayList<>();
  private final PriorityQueue<Alarm> alarms =
      new PriorityQueue<>(Comparator.comparingLong(Alarm::due));
  private long now;

  public TestLobby() {
    this(state -> true);
  }

  TestLobby(Predicate<MatchState> disk) {
    club = scratchClub();
    lobby = new Lobby(club, kind -> States.target(disk), this, new Random(1), this::log);
  }

  /** A server on a folder, as after a start or a restart. */
  public TestLobby(Path home) {
    try {
      ServerFolder folder = new ServerFolder(home, this, this::log);
      club = folder.club();
      lobby = new Lobby(club, folder::newGame, this, new Random(1), this::log);
      folder.resumeAll(lobby);
    } catch (IOException | StoreException e) {
      throw new IllegalStateException(e.getMessage(), e);
    }
  }

  TestLobby(ServerFolder folder) {
    club = folder.club();
    lobby = new Lobby(club, folder::newGame, this, new Random(1), this::log);
  }

  private Club scratchClub() {
    try {
      Path folder = Files.createTempDirectory("gomoku-club");
      for (String name : List.of("", "club", "club-wal", "club-shm")) {
        folder.resolve(name).toFile().deleteOnExit();
      }
      return Club.open(folder.resolve("club"), this, this::log);
    } catch (IOException | StoreException e) {
      throw new IllegalStateException(e);
    }
  }

  public static ClubTerms rated(Terms terms) {
    return new ClubTerms(terms, true);
  }

  public static Member member(int number) {
    return Member.withKey("%04x".formatted(number), "p" + number, "%06d".formatted(number));
  }

  public static Terms terms(String typed) {
    try {
      return TypedTerms.read(typed, Terms.CHALLENGE, TermField.OF_A_CHALLENGE);
    } catch (CommandException e) {
      throw new IllegalArgumentException(e);
    }
  }

  private void log(String event, String detail) {
    log.add(event + " " + detail);
  }

  /** Seats ann and bob at a public game. */
  public Pair pair(Terms conditions) {
    return pair(conditions, ANN, BOB);
  }

  public Pair pair(Terms conditions, Member one, Member other) {
    return pair(rated(conditions), one, other);
  }

  public Pair pair(ClubTerms conditions, Member one, Member other) {
    LobbyConnection host = lobby.enter(one);
    assertThat(host.challengeAnyone(conditions)).isEmpty();
    assertThat(lobby.enter(other).join(host.challenge().orElseThrow().number())).isEmpty();
    return seat(host.takeInvitation().orElseThrow());
  }

  /** Has the first make an event on typed terms, and the rest enter it. Returns its number. */
  public int gather(String typed, Member... entrants) throws Exception {
    EventRequests events = lobby.events();
    EventPlan plan =
        TypedClubTerms.event(typed, EventPlan.on(rated(Terms.CHALLENGE)).withName("Cup"));
    assertThat(events.create(entrants[0], plan)).isEmpty();
    Event event = events.organisedBy(entrants[0]).orElseThrow();
    for (Member entrant : entrants) {
      assertThat(events.enter(entrant, event)).isEmpty();
    }
    return event.number();
  }

  /** Has its organiser, who stays connected, start an event or its next round. */
  public void start(int number) throws StoreException {
    Event event = event(number);
    assertThat(lobby.events().start(lobby.enter(event.organiser()), event)).isEmpty();
    pass(500);
  }

  public Event event(int number) {
    return club.events().get(number).orElseThrow();
  }

  /** Seats both players at the game that waits for one of them. */
  public Pair boardOf(Member member) {
    return seat(lobby.awaiting(member).orElseThrow());
  }

  public static Pair seat(ListedMatch game) {
    Member opener = game.member(Role.OPENER);
    Member responder = game.member(Role.RESPONDER);
    return new Pair(
        game,
        opener,
        responder,
        game.match().join(opener, view -> {}),
        game.match().join(responder, view -> {}));
  }

  public void pass(long millis) {
    long end = now + millis;
    while (!alarms.isEmpty() && alarms.peek().due() <= end) {
      Alarm alarm = alarms.remove();
      now = Math.max(now, alarm.due());
      if (!alarm.task().isCancelled()) {
        alarm.action().run();
      }
    }
    now = end;
  }

  /** Like {@link #pass}, but what repeats on the way is done only once, at the end. */
  public void skip(Duration time) {
    now += time.toMillis();
    pass(1000);
  }

  @Override
  public Instant instant() {
    return Instant.parse("2026-12-25T12:00:00Z").plusMillis(now);
  }

  @Override
  public LocalDate today() {
    return LocalDate.of(2026, 12, 25);
  }

  @Override
  public long millis() {
    return now;
  }

  @Override
  public Future<?> after(long millis, Runnable action) {
    CompletableFuture<Void> task = new CompletableFuture<>();
    alarms.add(new Alarm(now + millis, task, action));
    return task;
  }
}
