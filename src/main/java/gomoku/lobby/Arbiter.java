package gomoku.lobby;

import gomoku.club.ArbiterAct;
import gomoku.club.Club;
import gomoku.club.Entrant;
import gomoku.club.Event;
import gomoku.club.GameScore;
import gomoku.club.Pairing;
import gomoku.match.Member;
import gomoku.match.Ticker;
import gomoku.rules.Role;
import gomoku.store.StoreException;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an event's organiser, or an admin, may put right. Each act goes on the event's record. */
public final class Arbiter {
  /** It bounds what an organiser, who may be anyone, can add to the record. */
  static final int MAX_RULINGS = 500;

  /** What a result is to be, for the player who is named. */
  public enum Outcome {
    WIN,
    LOSS,
    DRAW,
    VOID;

    GameScore forPlayer(Role role) {
      return switch (this) {
        case WIN -> GameScore.wonBy(role);
        case LOSS -> GameScore.wonBy(role.other());
        case DRAW -> GameScore.DRAWN;
        case VOID -> GameScore.VOID;
      };
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * How a request came out.
   *
   * @param ratedAgain whether the ratings have followed it
   */
  public record Answer(Optional<LobbyRefusal> refusal, boolean ratedAgain) {
    static Answer refused(LobbyRefusal refusal) {
      return new Answer(Optional.of(refusal), false);
    }
  }

  private final Club club;
  private final EventDirector director;
  private final Presence presence;
  private final Ticker ticker;
  private final BiConsumer<String, String> log;
  private final Runnable onChange;

  Arbiter(
      Club club,
      EventDirector director,
      Presence presence,
      Ticker ticker,
      BiConsumer<String, String> log,
      Runnable onChange) {
    this.club = club;
    this.director = director;
    this.presence = presence;
    this.ticker = ticker;
    this.log = log;
    this.onChange = onChange;
  }

  public static boolean mayDirect(LobbyConnection connection, Event event) {
    return connection.isAdmin() || event.organiser().is(connection.member());
  }

  /** Sets a player's game in a round, even in an event that is over. One in play is stopped. */
  public synchronized Answer setResult(
      LobbyConnection by, int number, int round, Member player, Outcome outcome)
      throws StoreException {
    Event event = club.events().get(number).orElseThrow();
    int named = event.indexOf(player).orElse(-1);
    int index =
        IntStream.of(event.pairingsOf(round))
            .filter(at -> event.pairings().get(at).role(named).isPresent())
            .findFirst()
            .orElse(-1);
    if (!mayDirect(by, event)) {
      return Answer.refused(LobbyRefusal.NOT_THE_ORGANISER);
    }
    if (index < 0 || event.pairings().get(index).isBye()) {
      return Answer.refused(LobbyRefusal.NO_SUCH_GAME);
    }
    Pairing pairing = event.pairings().get(index);
    if (!by.isAdmin() && event.adminsScore(index).isPresent()) {
      return Answer.refused(LobbyRefusal.RULED_BY_AN_ADMIN);
    }
    if (!by.isAdmin()
        && pairing.score() == null
        && pairing.role(event.indexOf(by.member()).orElse(-1)).isPresent()) {
      return Answer.refused(LobbyRefusal.OWN_GAME);
    }
    Role role = pairing.role(named).orElseThrow();
    ArbiterAct.Result result = new ArbiterAct.Result(index, outcome.forPlayer(role));
    // An admin may confirm an organiser's result, so that the ratings follow it.
    if (result.score()
        == (by.isAdmin() ? event.adminsScore(index).orElse(null) : pairing.score())) {
      return Answer.refused(LobbyRefusal.SO_ALREADY);
    }
    return rule(
        event,
        ruling(by, ArbiterAct.Kind.RESULT, player, result),
        List.of(player, event.member(pairing.player(role.other()))));
  }

  /** Any act but a result. The player is null for one that is about the whole event. */
  public synchronized Optional<LobbyRefusal> act(
      LobbyConnection by, int number, ArbiterAct.Kind kind, @Nullable Member player)
      throws StoreException {
    Event event = club.events().get(number).orElseThrow();
    if (!mayDirect(by, event)) {
      return Optional.of(LobbyRefusal.NOT_THE_ORGANISER);
    }
    Optional<LobbyRefusal> refusal =
        refusal(event, kind, Objects.requireNonNullElse(player, by.member()));
    return refusal.isPresent()
        ? refusal
        : rule(event, ruling(by, kind, player, null), Stream.ofNullable(player).toList()).refusal();
  }

  /** Why an act does not suit an event as it stands, if it does not. */
  public Optional<LobbyRefusal> refusal(Event event, ArbiterAct.Kind kind, Member player) {
    if (event.isOver()) {
      return Optional.of(LobbyRefusal.EVENT_IS_OVER);
    }
    return switch (kind) {
      case WITHDRAW ->
          when(event.hasStatus(player, Entrant.Status.WITHDRAWN), LobbyRefusal.SO_ALREADY);
      case READMIT ->
          when(event.hasStatus(player, Entrant.Status.PLAYING), LobbyRefusal.SO_ALREADY)
              .or(
                  () ->
                      when(
                          EventRequests.clashes(club, player, event),
                          LobbyRefusal.PLAYS_ELSEWHERE));
      case HALF_BYE ->
          when(event.hasStatus(player, Entrant.Status.HALF_BYE), LobbyRefusal.SO_ALREADY)
              .or(
                  () ->
                      when(
                          !event.isPlaying(player) || !event.canSpare(player),
                          LobbyRefusal.NO_HALF_BYE));
      case HOLD ->
          when(event.isHeld(), LobbyRefusal.SO_ALREADY)
              .or(
                  () ->
                      when(
                          event.round() == 0 || event.round() >= event.rounds(),
                          LobbyRefusal.NO_ROUND_TO_HOLD));
      case RELEASE -> when(!event.isHeld(), LobbyRefusal.SO_ALREADY);
      case RESULT, END -> Optional.empty();
    };
  }

  private ArbiterAct ruling(
      LobbyConnection by,
      ArbiterAct.Kind kind,
      @Nullable Member player,
      ArbiterAct.@Nullable Result result) {
    return new ArbiterAct(
        ticker.instant().truncatedTo(ChronoUnit.SECONDS),
        by.member(),
        by.isAdmin(),
        kind,
        player,
        result);
  }

  private Answer rule(Event event, ArbiterAct ruling, List<Member> affected) throws StoreException {
    boolean letsItEnd =
        ruling.kind() == ArbiterAct.Kind.END || ruling.kind() == ArbiterAct.Kind.RELEASE;
    if (!ruling.byAdmin() && !letsItEnd && event.rulings().size() >= MAX_RULINGS) {
      return Answer.refused(LobbyRefusal.TOO_MANY_RULINGS);
    }
    boolean ratedAgain = club.rule(event.number(), ruling);
    ArbiterAct.Result result = ruling.result();
    log.accept(
        "event",
        event.plan().name()
            + ": "
            + ruling.by()
            + " ruled "
            + ruling.kind()
            + (ruling.player() == null ? "" : " for " + ruling.player())
            + (result == null ? "" : " " + result.score()));
    Notice notice = new Notice.Ruled(club.events().get(event.number()).orElseThrow(), ruling);
    affected.stream()
        .filter(member -> !member.is(ruling.by()))
        .forEach(member -> presence.tell(member, notice));
    director.wake();
    onChange.run();
    return new Answer(Optional.empty(), ratedAgain);
  }

  private static Optional<LobbyRefusal> when(boolean refused, LobbyRefusal refusal) {
    return refused ? Optional.of(refusal) : Optional.empty();
  }
}
