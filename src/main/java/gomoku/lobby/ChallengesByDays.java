package gomoku.lobby;

import gomoku.club.Club;
import gomoku.club.ClubTerms;
import gomoku.club.DayChallenge;
import gomoku.club.DayChallenges;
import gomoku.club.GameKind;
import gomoku.club.Uptime;
import gomoku.match.MatchState;
import gomoku.match.Member;
import gomoku.match.Seats;
import gomoku.rules.Role;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntSupplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What members ask of challenges to games by days. The lock keeps two from taking the same one. */
public final class ChallengesByDays {
  public static final int MAX_EACH = 10;
  public static final int DAYS_STANDING = 14;

  private static final int MAX_IN_ALL = 10_000;
  private static final int MOST_LISTED = 100;

  /** The number of each in the lobby's lists, by its code. It holds only until a restart. */
  private final Map<String, Integer> numbers = new ConcurrentHashMap<>();

  private final DayChallenges stored;
  private final Uptime uptime;
  private final GamesByDays games;
  private final Presence presence;
  private final IntSupplier nextNumber;
  private final RandomGenerator random;
  private final Runnable onChange;

  ChallengesByDays(
      Club club,
      GamesByDays games,
      Presence presence,
      IntSupplier nextNumber,
      RandomGenerator random,
      Runnable onChange) {
    this.stored = club.dayChallenges();
    this.uptime = club.uptime();
    this.games = games;
    this.presence = presence;
    this.nextNumber = nextNumber;
    this.random = random;
    this.onChange = onChange;
  }

  /** The newest of those that anyone may take. */
  Stream<Challenge> open() {
    return stored
        .all()
        .filter(DayChallenge::isOpen)
        .sorted(Comparator.comparingLong(DayChallenge::deadline).reversed())
        .limit(MOST_LISTED)
        .map(this::numbered);
  }

  /** The member's own, and those that name them. */
  Stream<Challenge> concerning(Member member) {
    return stored
        .of(member)
        .sorted(Comparator.comparingLong(DayChallenge::deadline))
        .map(this::numbered);
  }

  Optional<DayChallenge> withNumber(int number) {
    return numbers.entrySet().stream()
        .filter(each -> each.getValue() == number)
        .findFirst()
        .flatMap(each -> stored.get(each.getKey()));
  }

  synchronized Optional<LobbyRefusal> post(
      Member host, ClubTerms terms, boolean listed, @Nullable Member rival) {
    List<DayChallenge> own = stored.of(host).filter(each -> each.host().is(host)).toList();
    if (host.guest() || (rival != null && rival.guest())) {
      return Optional.of(LobbyRefusal.NEEDS_A_KEY);
    }
    if (rival != null && concerning(host).anyMatch(each -> each.names(rival))) {
      return Optional.of(LobbyRefusal.ALREADY_CHALLENGED);
    }
    if (own.size() >= MAX_EACH) {
      return Optional.of(LobbyRefusal.TOO_MANY_CHALLENGES);
    }
    if (stored.size() >= MAX_IN_ALL) {
      return Optional.of(LobbyRefusal.NO_ROOM_BY_DAYS);
    }
    long deadline = uptime.millis() + Duration.ofDays(DAYS_STANDING).toMillis();
    DayChallenge challenge =
        new DayChallenge(games.newCode(), host, rival, listed, terms, deadline);
    return games.refusalOfAnother(host).or(() -> write(() -> stored.add(challenge)));
  }

  /** Takes the oldest open challenge on the same terms, or else posts one. */
  synchronized Optional<LobbyRefusal> pairQuickly(LobbyConnection seeker, ClubTerms terms) {
    Optional<DayChallenge> found =
        stored
            .all()
            .filter(each -> each.isOpen() && !each.host().is(seeker.member()))
            .filter(each -> each.terms().summary().equals(terms.summary()))
            .min(Comparator.comparingLong(DayChallenge::deadline));
    return found.isPresent()
        ? accept(seeker, found.get(), false)
        : post(seeker.member(), terms, true, null);
  }

  /** The taker goes to the board. The host is told, and may come when they like. */
  synchronized Optional<LobbyRefusal> accept(
      LobbyConnection connection, DayChallenge challenge, boolean byCode) {
    Member taker = connection.member();
    if (challenge.host().is(taker)) {
      return Optional.of(LobbyRefusal.OWN_CHALLENGE);
    }
    if (stored.get(challenge.code()).isEmpty()
        || !((byCode && challenge.rival() == null)
            || numbered(challenge).mayBeTakenWithNoCode(taker))) {
      return Optional.of(LobbyRefusal.GONE);
    }
    Seats seats =
        Seats.of(random.nextBoolean() ? Role.OPENER : Role.RESPONDER, challenge.host(), taker);
    GameKind kind =
        new GameKind(challenge.listed(), challenge.terms().rated(), null, challenge.code());
    return games
        .refusalOfAnother(taker)
        .or(
            () ->
                write(
                    () -> {
                      games.begin(MatchState.begin(challenge.terms().game(), seats), kind);
                      numbers.remove(challenge.code());
                      presence.tell(challenge.host(), new Notice.Answered(taker, true));
                      connection.invite(games.open(challenge.code()));
                    }));
  }

  synchronized Optional<LobbyRefusal> remove(DayChallenge challenge) {
    return write(
        () -> {
          stored.remove(challenge.code());
          numbers.remove(challenge.code());
        });
  }

  void removeLapsed() {
    stored.all().filter(each -> each.deadline() <= uptime.millis()).toList().forEach(this::remove);
  }

  void removeAllOf(Member member) {
    stored.of(member).toList().forEach(this::remove);
  }

  private Challenge numbered(DayChallenge challenge) {
    int number = numbers.computeIfAbsent(challenge.code(), code -> nextNumber.getAsInt());
    return new Challenge(
        number,
        challenge.host(),
        challenge.terms(),
        challenge.listed() ? null : challenge.code(),
        challenge.rival());
  }

  private Optional<LobbyRefusal> write(ClubWrite change) {
    boolean saved = ClubWrite.attempt(change);
    onChange.run();
    return saved ? Optional.empty() : Optional.of(LobbyRefusal.NOT_SAVED);
  }
}
