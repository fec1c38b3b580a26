package gomoku.lobby;

import gomoku.lobby.Offer.Kind;
import gomoku.match.Denial;
import gomoku.match.MatchState;
import gomoku.match.Reply;
import gomoku.match.Seats;
import gomoku.match.Ticker;
import gomoku.rules.Outcome.Ending;
import gomoku.rules.Swap2.Role;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Two members at one board, through any rematches, with their spectators. Each change is on disk
 * before anyone hears of it.
 *
 * <p>A player who leaves alone has {@link #RETURN_MILLIS} to come back, with the clock running.
 * When both are gone, as after a restart, the fault may be the server's, so the game is adjourned:
 * the clocks stop, and nobody loses unless the other comes back, waits as long, and claims it.
 */
public final class Duel {
  /** How long a player who has dropped has to return. */
  static final long RETURN_MILLIS = 120_000;

  /** Hears, under the duel's lock, of what the lobby lists or logs. It must take no lock. */
  interface Steward {
    void attendanceChanged(Duel duel);

    void began(Scoresheet sheet);

    void ended(Scoresheet sheet);
  }

  private final int number;
  private final Archive archive;
  private final Ticker ticker;
  private final Steward steward;
  private final List<Chair> chairs = new ArrayList<>();
  private final Negotiation negotiation = new Negotiation();
  private Scoresheet sheet;
  private Set<Role> away = EnumSet.allOf(Role.class);
  private boolean adjourned = true;
  private boolean suspended;
  private boolean saved = true;
  private long waitEnds;
  private @Nullable Future<?> alarm;
  private volatile Set<Role> missedTheEnd = Set.of();
  private volatile DuelView view;

  Duel(int number, Scoresheet sheet, Archive archive, Ticker ticker, Steward steward) {
    this.number = number;
    this.sheet = sheet;
    this.archive = archive;
    this.ticker = ticker;
    this.steward = steward;
    view = new DuelView(sheet, away, true, 0, null, null, 0, true);
  }

  /** Returns what tells this duel from every other, and from every challenge. */
  public int number() {
    return number;
  }

  /** Returns the duel as it stands, without waiting for a move that is being saved. */
  public DuelView view() {
    return view;
  }

  /**
   * Seats a member, as a player if the game is theirs and otherwise to watch.
   *
   * @param onChange called from any thread, under the duel's lock: it should only queue
   */
  public synchronized Chair sit(Member member, Runnable onChange) {
    Chair chair = new Chair(this, member, onChange);
    chairs.add(chair);
    takeAttendance();
    return chair;
  }

  /** Returns whether a member has this game to finish, or has yet to see how it ended. */
  boolean awaits(Member member) {
    Scoresheet latest = view.sheet();
    return latest
        .role(member)
        .filter(role -> !latest.isOver() || missedTheEnd.contains(role))
        .isPresent();
  }

  /** Returns whether nothing more can happen here. */
  boolean isSpent() {
    return view.sheet().isOver() && view.away().size() == 2 && missedTheEnd.isEmpty();
  }

  long now() {
    return ticker.millis();
  }

  synchronized void begin() {
    keep(sheet);
    steward.began(sheet);
    publish();
  }

  synchronized void leave(Chair chair) {
    if (chairs.remove(chair)) {
      takeAttendance();
    }
  }

  synchronized Optional<Denial> step(Member member, BiFunction<MatchState, Role, Reply> step) {
    enforceTime();
    Role role = sheet.role(member).orElse(null);
    Reply reply = role == null ? Denial.Untimely.NOT_YOUR_TURN : step.apply(sheet.match(), role);
    if (reply instanceof Denial denial) {
      return Optional.of(denial);
    }
    negotiation.moved(sheet.match().actor());
    advance(sheet.afterStep((MatchState) reply));
    return Optional.empty();
  }

  synchronized Optional<Objection> offer(Member member, Kind kind) {
    enforceTime();
    Role role = sheet.role(member).orElseThrow();
    if (kind != Kind.TAKE_BACK && new Offer(kind, Seats.other(role)).equals(negotiation.open())) {
      return answer(member, kind, true);
    }
    Offer offer = new Offer(kind, role);
    Optional<Objection> objection = objectionTo(offer).or(() -> negotiation.make(offer));
    publish();
    return objection;
  }

  synchronized Optional<Objection> answer(Member member, Kind kind, boolean accept) {
    enforceTime();
    Offer offer = new Offer(kind, Seats.other(sheet.role(member).orElseThrow()));
    if (!offer.equals(negotiation.open())) {
      return Optional.of(Objection.NO_OFFER);
    }
    negotiation.answer(offer, accept);
    if (accept) {
      grant(offer);
    } else {
      publish();
    }
    return Optional.empty();
  }

  synchronized Optional<Objection> claim(Member member) {
    Role role = sheet.role(member).orElseThrow();
    if (!view.mayClaim(role, now())) {
      return Optional.of(sheet.isOver() ? Objection.GAME_OVER : Objection.TOO_SOON_TO_CLAIM);
    }
    lose(Seats.other(role), Ending.FORFEIT);
    return Optional.empty();
  }

  /** Stops the clocks for good, because the server is stopping. */
  synchronized void suspend() {
    suspended = true;
    adjourn();
    publish();
  }

  /** Ends, as a draw, a game that both players have left, and stops waiting for them. */
  synchronized void abandon() {
    if (away.size() == 2) {
      if (!sheet.isOver()) {
        advance(sheet.with((MatchState) sheet.match().agreeDraw()));
      }
      missedTheEnd = Set.of();
      steward.attendanceChanged(this);
    }
  }

  private Optional<Objection> objectionTo(Offer offer) {
    if (sheet.isOver() != (offer.kind() == Kind.REMATCH)) {
      return Optional.of(sheet.isOver() ? Objection.GAME_OVER : Objection.GAME_NOT_OVER);
    }
    if (offer.kind() == Kind.TAKE_BACK && sheet.match().takeBack(offer.by()) instanceof Denial) {
      return Optional.of(Objection.NOTHING_TO_TAKE_BACK);
    }
    return away.isEmpty() ? Optional.empty() : Optional.of(Objection.OPPONENT_AWAY);
  }

  private void grant(Offer offer) {
    switch (offer.kind()) {
      case DRAW -> advance(sheet.with((MatchState) sheet.match().agreeDraw()));
      case TAKE_BACK -> advance(sheet.with((MatchState) sheet.match().takeBack(offer.by())));
      case REMATCH -> {
        negotiation.reset();
        sheet = sheet.rematch();
        begin();
        steward.attendanceChanged(this);
      }
    }
  }

  private void takeAttendance() {
    Set<Role> missing = EnumSet.allOf(Role.class);
    chairs.forEach(chair -> sheet.role(chair.member()).ifPresent(missing::remove));
    if (!missing.equals(away)) {
      away = missing;
      missedTheEnd = Set.copyOf(missedTheEnd.stream().filter(missing::contains).toList());
      waitEnds = now() + RETURN_MILLIS;
      negotiation.clear();
      if (away.size() == 2) {
        adjourn();
      } else if (away.isEmpty() && adjourned && !suspended) {
        adjourned = false;
        sheet = sheet.timed(true, now());
      }
    }
    publish();
    steward.attendanceChanged(this);
  }

  private void adjourn() {
    boolean wasRunning = !adjourned && !sheet.isOver();
    adjourned = true;
    if (wasRunning) {
      keep(sheet);
    }
  }

  /** Ends the game if a clock, or the time to return, has run out. */
  private synchronized void enforceTime() {
    if (adjourned || sheet.isOver()) {
      return;
    }
    Role actor = sheet.match().actor();
    if (sheet.clocks() != null && sheet.clocks().left(actor, now()) == 0) {
      lose(actor, Ending.TIME);
    } else if (!away.isEmpty() && now() >= waitEnds) {
      lose(away.iterator().next(), Ending.FORFEIT);
    }
  }

  private void lose(Role loser, Ending ending) {
    advance(sheet.with((MatchState) sheet.match().lose(loser, ending)));
  }

  private void advance(Scoresheet next) {
    keep(next);
    if (next.isOver()) {
      negotiation.reset();
      missedTheEnd = Set.copyOf(away.stream().filter(role -> !next.member(role).guest()).toList());
    }
    publish();
    if (next.isOver()) {
      steward.ended(sheet);
      steward.attendanceChanged(this);
    }
  }

  // The clocks stand still during the write, so a slow disk is on nobody's time.
  private void keep(Scoresheet next) {
    Scoresheet stopped = next.timed(false, now());
    saved = archive.keep(stopped);
    sheet = stopped.timed(!adjourned, now());
  }

  private void publish() {
    int spectators =
        (int) chairs.stream().filter(chair -> sheet.role(chair.member()).isEmpty()).count();
    view =
        new DuelView(
            sheet,
            away,
            adjourned,
            waitEnds,
            negotiation.open(),
            negotiation.answered(),
            spectators,
            saved);
    setAlarm();
    chairs.forEach(Chair::changed);
  }

  private void setAlarm() {
    if (alarm != null) {
      alarm.cancel(false);
    }
    long now = now();
    long wait = away.isEmpty() ? Long.MAX_VALUE : waitEnds - now;
    if (sheet.clocks() != null) {
      wait = Math.min(wait, sheet.clocks().left(sheet.match().actor(), now));
    }
    boolean needed = !adjourned && !sheet.isOver() && wait != Long.MAX_VALUE;
    // A millisecond over, so that rounding cannot wake it just before the time is up.
    alarm = needed ? ticker.after(wait + 1, this::enforceTime) : null;
  }
}
