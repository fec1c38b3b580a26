package gomoku.lobby;

import gomoku.club.Club;
import gomoku.club.ClubTerms;
import gomoku.club.Event;
import gomoku.club.GameKind;
import gomoku.club.RatingList;
import gomoku.match.MatchState;
import gomoku.match.Member;
import gomoku.match.Seats;
import gomoku.match.Ticker;
import gomoku.rating.Rating;
import gomoku.rules.Role;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The challenges to live games, one for each member at most, and the games that they become.
 * Reading takes no lock, and nothing is written to disk under it.
 */
final class Challenges {
  /** Quick play pairs those who are within this many points, besides their ratings' doubt. */
  private static final int NEAR = 100;

  private static final int FURTHER_EACH_SECOND = 25;
  private static final long RETRY_MILLIS = 1000;

  private record Posted(LobbyConnection connection, Challenge challenge, long since) {
    Member host() {
      return challenge.host();
    }
  }

  private final Map<String, Posted> byHost = new ConcurrentHashMap<>();
  private final ListedMatches games;
  private final Club club;
  private final Ticker ticker;
  private final RandomGenerator random;
  private final Runnable onChange;

  Challenges(
      ListedMatches games, Club club, Ticker ticker, RandomGenerator random, Runnable onChange) {
    this.games = games;
    this.club = club;
    this.ticker = ticker;
    this.random = random;
    this.onChange = onChange;
  }

  /** Those that anyone may take, oldest first. */
  List<Challenge> open() {
    return posted(Challenge::isOpen)
        .map(Posted::challenge)
        .sorted(Comparator.comparingInt(Challenge::number))
        .toList();
  }

  /** The member's own, and those that name them. */
  Stream<Challenge> concerning(Member member) {
    return posted(each -> each.concerns(member)).map(Posted::challenge);
  }

  Optional<Challenge> of(LobbyConnection connection) {
    return postedBy(connection).map(Posted::challenge);
  }

  synchronized Optional<LobbyRefusal> post(
      LobbyConnection connection, ClubTerms terms, @Nullable String code, @Nullable Member rival) {
    Member host = connection.member();
    Optional<LobbyRefusal> refusal = busy(host);
    if (refusal.isEmpty()) {
      Challenge challenge = new Challenge(games.nextNumber(), host, terms, code, rival);
      byHost.put(host.id(), new Posted(connection, challenge, ticker.millis()));
      onChange.run();
    }
    return refusal;
  }

  /** Posts a challenge, and gives it up for an older one as soon as one is near enough. */
  Optional<LobbyRefusal> pairQuickly(LobbyConnection connection, ClubTerms terms) {
    Optional<LobbyRefusal> refusal = post(connection, terms, null, null);
    if (refusal.isEmpty()) {
      postedBy(connection).ifPresent(this::seek);
    }
    return refusal;
  }

  Optional<LobbyRefusal> accept(
      LobbyConnection connection, Predicate<Challenge> wanted, LobbyRefusal ifNone) {
    ListedMatch game;
    Posted found;
    synchronized (this) {
      found = posted(wanted).findFirst().orElse(null);
      if (found == null || busy(found.host()).isPresent()) {
        return Optional.of(ifNone);
      }
      Optional<LobbyRefusal> refusal =
          found.host().is(connection.member())
              ? Optional.of(LobbyRefusal.OWN_CHALLENGE)
              : busy(connection.member());
      if (refusal.isPresent()) {
        return refusal;
      }
      game = seat(found, connection);
    }
    begin(game, found.connection(), connection);
    return Optional.empty();
  }

  synchronized void withdraw(LobbyConnection connection) {
    postedBy(connection).ifPresent(posted -> withdraw(posted.host()));
  }

  synchronized void withdraw(Member host) {
    if (byHost.remove(host.id()) != null) {
      onChange.run();
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // A seeker who has gone is found so when it runs.
  private void seek(Posted seeker) {
    ListedMatch game;
    Posted found;
    synchronized (this) {
      if (!seeker.equals(byHost.get(seeker.host().id())) || busy(seeker.host()).isPresent()) {
        return;
      }
      List<Posted> older = posted(each -> suits(seeker.challenge(), each)).toList();
      found = best(seeker, older).orElse(null);
      if (found == null) {
        if (!older.isEmpty()) {
          ticker.after(RETRY_MILLIS, () -> seek(seeker));
        }
        return;
      }
      game = seat(found, seeker.connection());
    }
    begin(game, found.connection(), seeker.connection());
  }

  /** Nobody who asked for a casual game is given a rated one. */
  private boolean suits(Challenge sought, Challenge other) {
    return other.isOpen()
        && other.number() < sought.number()
        && (sought.terms().rated() || !other.terms().rated())
        && busy(other.host()).isEmpty();
  }

  /** Of those within reach: the same terms first, then the nearest rating, then the oldest. */
  private Optional<Posted> best(Posted seeker, List<Posted> candidates) {
    ToDoubleFunction<Posted> gap =
        other ->
            Math.abs(rating(other.host(), other).value() - rating(seeker.host(), other).value());
    return candidates.stream()
        .filter(other -> gap.applyAsDouble(other) <= reach(seeker.host(), other))
        .min(
            Comparator.comparing(
                    (Posted other) -> !other.challenge().terms().equals(seeker.challenge().terms()))
                .thenComparingDouble(gap)
                .thenComparingInt(other -> other.challenge().number()));
  }

  private double reach(Member seeker, Posted other) {
    return NEAR
        + rating(seeker, other).deviation()
        + rating(other.host(), other).deviation()
        + FURTHER_EACH_SECOND * (ticker.millis() - other.since()) / 1000.0;
  }

  private Rating rating(Member member, Posted under) {
    return club.ratings().of(member, RatingList.of(under.challenge().terms().game())).rating();
  }

  /** From here on both players count as playing, though the game is not yet on disk. */
  private ListedMatch seat(Posted posted, LobbyConnection taker) {
    Challenge challenge = posted.challenge();
    Member host = challenge.host();
    Member rival = taker.member();
    posted.connection().notePaired();
    taker.notePaired();
    byHost.remove(host.id());
    byHost.remove(rival.id());
    Seats seats = Seats.of(random.nextBoolean() ? Role.OPENER : Role.RESPONDER, host, rival);
    boolean rated = challenge.terms().rated() && !host.guest() && !rival.guest();
    return games.add(
        challenge.number(),
        MatchState.begin(challenge.terms().game(), seats),
        new GameKind(challenge.code() == null, rated, null, null));
  }

  private void begin(ListedMatch game, LobbyConnection host, LobbyConnection rival) {
    games.begin(game);
    host.invite(game);
    rival.invite(game);
    onChange.run();
  }

  private Optional<LobbyRefusal> busy(Member member) {
    if (games.unfinished(member).findAny().isPresent()) {
      return Optional.of(LobbyRefusal.ALREADY_PLAYING);
    }
    return club.events()
        .open()
        .filter(event -> !event.plan().isByDays())
        .filter(event -> event.stage() == Event.Stage.RUNNING && event.isPlaying(member))
        .findAny()
        .map(event -> LobbyRefusal.IN_AN_EVENT);
  }

  private Stream<Posted> posted(Predicate<Challenge> wanted) {
    return byHost.values().stream().filter(each -> wanted.test(each.challenge()));
  }

  private Optional<Posted> postedBy(LobbyConnection connection) {
    return Optional.ofNullable(byHost.get(connection.member().id()))
        .filter(posted -> posted.connection().equals(connection));
  }
}
