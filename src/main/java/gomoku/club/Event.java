package gomoku.club;

import gomoku.match.Member;
import gomoku.rules.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An event at one moment. Each step gives a new one, or the same if the step does not apply.
 *
 * @param code what a player types to enter
 * @param entrants in the order of entry. Once it has begun, nobody is taken off.
 * @param pairings of every round so far, in order
 * @param rulings the arbiters' record, oldest first
 */
public record Event(
    int number,
    String code,
    Member organiser,
    EventPlan plan,
    Stage stage,
    List<Entrant> entrants,
    List<Pairing> pairings,
    List<ArbiterAct> rulings) {

  /** How far an event has got. */
  public enum Stage {
    GATHERING,
    RUNNING,
    OVER
  }

  static Event gathering(int number, String code, Member organiser, EventPlan plan) {
    return new Event(
        number, code, organiser, plan, Stage.GATHERING, List.of(), List.of(), List.of());
  }

  /** The latest round that has been paired; 0 before the first. */
  public int round() {
    return pairings.isEmpty() ? 0 : pairings.get(pairings.size() - 1).round();
  }

  /** How many rounds it is to have. Until it begins, that may depend on who enters. */
  public int rounds() {
    int everyoneMeets = RoundRobin.rounds(entrants.size());
    if (plan.format() == EventFormat.ROUND_ROBIN) {
      return everyoneMeets;
    }
    return plan.rounds() > 0
        ? plan.rounds()
        : Math.min(everyoneMeets, Swiss.usualRounds(entrants.size()));
  }

  public boolean isOver() {
    return stage == Stage.OVER;
  }

  /** Whether it was ended before its first round. */
  public boolean isCancelled() {
    return isOver() && pairings.isEmpty();
  }

  /** Whether it is running, with every game so far finished. */
  public boolean isBetweenRounds() {
    return stage == Stage.RUNNING && unfinished().isEmpty();
  }

  /** Whether an arbiter is keeping its next round back. */
  public boolean isHeld() {
    return !isOver()
        && round() < rounds()
        && rulings.stream()
                .map(ArbiterAct::kind)
                .filter(kind -> kind == ArbiterAct.Kind.HOLD || kind == ArbiterAct.Kind.RELEASE)
                .reduce(ArbiterAct.Kind.RELEASE, (earlier, later) -> later)
            == ArbiterAct.Kind.HOLD;
  }

  /** The score that an admin last gave a pairing. */
  public Optional<GameScore> adminsScore(int pairing) {
    return rulings.stream()
        .filter(ArbiterAct::byAdmin)
        .flatMap(ruling -> Stream.ofNullable(ruling.result()))
        .filter(result -> result.pairing() == pairing)
        .map(ArbiterAct.Result::score)
        .reduce((earlier, later) -> later);
  }

  /** The indexes of the pairings that have no score yet. */
  public List<Integer> unfinished() {
    return IntStream.range(0, pairings.size())
        .filter(index -> pairings.get(index).score() == null)
        .boxed()
        .toList();
  }

  /** The indexes of one round's pairings. */
  public int[] pairingsOf(int round) {
    return IntStream.range(0, pairings.size())
        .filter(index -> pairings.get(index).round() == round)
        .toArray();
  }

  public Member member(int player) {
    return entrants.get(player).member();
  }

  /** Whether it has such a pairing, of these two players. */
  public boolean pairs(int index, Member opener, Member responder) {
    return index < pairings.size()
        && !pairings.get(index).isBye()
        && member(pairings.get(index).opener()).is(opener)
        && member(pairings.get(index).responder()).is(responder);
  }

  /** A member's index among the entrants. */
  public OptionalInt indexOf(Member member) {
    return IntStream.range(0, entrants.size()).filter(at -> member(at).is(member)).findFirst();
  }

  public boolean hasStatus(Member member, Entrant.Status status) {
    return indexOf(member).stream().anyMatch(player -> entrants.get(player).status() == status);
  }

  /** Whether a Swiss has a round to come that could be paired without this member. */
  public boolean canSpare(Member member) {
    return plan.format() == EventFormat.SWISS
        && round() < rounds()
        && Swiss.canPair(with(member, Entrant.Status.HALF_BYE));
  }

  /** Whether a member has entered, and expects to be paired again. */
  public boolean isPlaying(Member member) {
    return !isOver() && indexOf(member).stream().anyMatch(this::isActive);
  }

  /** Its organiser and its entrants may be shown the code. */
  public boolean showsCodeTo(Member member) {
    return organiser.is(member) || indexOf(member).isPresent();
  }

  /**
   * A round robin's schedule is fixed when it begins, while a Swiss takes late arrivals until its
   * last round.
   */
  public boolean hasRoom() {
    return entrants.size() < plan.format().capacity()
        && (stage == Stage.GATHERING
            || (stage == Stage.RUNNING
                && plan.format() == EventFormat.SWISS
                && round() < rounds()));
  }

  /** Adds a newcomer, or brings back one who was sitting out. */
  public Event entered(Member member, int rating) {
    if (indexOf(member).isPresent()) {
      return hasStatus(member, Entrant.Status.SITTING_OUT)
          ? with(member, Entrant.Status.PLAYING)
          : this;
    }
    return hasRoom()
        ? withEntrants(
            joined(entrants, List.of(new Entrant(member, rating, Entrant.Status.PLAYING))))
        : this;
  }

  /** Pairs a member no more. What they have scored stands. */
  public Event left(Member member) {
    if (!isPlaying(member)) {
      return this;
    }
    return stage == Stage.GATHERING
        ? withEntrants(entrants.stream().filter(each -> !each.member().is(member)).toList())
        : with(member, Entrant.Status.SITTING_OUT);
  }

  /**
   * Fixes the number of rounds, so that a late arrival does not change it. A round robin's schedule
   * leaves out whoever has been withdrawn.
   */
  public Event begun() {
    List<Entrant> starters = entrants.stream().filter(Entrant::active).toList();
    if (stage != Stage.GATHERING || starters.size() < 2) {
      return this;
    }
    EventPlan fixed = plan.withRounds(withEntrants(starters).rounds());
    return new Event(
        number,
        code,
        organiser,
        fixed,
        Stage.RUNNING,
        plan.format() == EventFormat.SWISS ? entrants : starters,
        pairings,
        rulings);
  }

  /** Pairs the next round; or ends the event, if the last is played or none can be paired. */
  public Event advanced() {
    if (!isBetweenRounds() || isHeld()) {
      return this;
    }
    if (round() >= rounds()) {
      return ended();
    }
    if (plan.format() == EventFormat.SWISS) {
      List<Pairing> next = Swiss.pair(this);
      return next.isEmpty() ? ended() : withRound(next).withHalfByesTaken();
    }
    Event next = this;
    do {
      next = next.withRound(RoundRobin.pair(next));
    } while (plan.isLeague() && next.round() < rounds());
    return next;
  }

  /**
   * A pairing's first score stands. Whoever did not come for it sits out from then on, unless in a
   * league, where their other games have begun.
   */
  Event scored(int index, GameScore score) {
    if (!unfinished().contains(index)) {
      return this;
    }
    Event next = withScore(index, score);
    for (Role role : Role.values()) {
      if (!score.wasPlayed() && score.points(role) == 0 && !plan.isLeague()) {
        next = next.left(member(pairings.get(index).player(role)));
      }
    }
    return next;
  }

  /** Does what an arbiter says, and puts it on the record. */
  Event ruled(ArbiterAct ruling) {
    Member player = Objects.requireNonNullElse(ruling.player(), ruling.by());
    Event next =
        switch (ruling.kind()) {
          case RESULT -> {
            ArbiterAct.Result result = Objects.requireNonNull(ruling.result());
            yield withScore(result.pairing(), result.score());
          }
          case WITHDRAW -> withdrawn(player, ruling);
          case READMIT -> with(player, Entrant.Status.PLAYING);
          case HALF_BYE -> with(player, Entrant.Status.HALF_BYE);
          case HOLD, RELEASE -> this;
          case END -> ended();
        };
    return new Event(
        number,
        code,
        organiser,
        plan,
        next.stage,
        next.entrants,
        next.pairings,
        joined(rulings, List.of(ruling)));
  }

  boolean isActive(int player) {
    return entrants.get(player).active();
  }

  Event withEntrants(List<Entrant> others) {
    return new Event(number, code, organiser, plan, stage, others, pairings, rulings);
  }

  Event withRound(List<Pairing> next) {
    return withPairings(joined(pairings, next));
  }

  /** In a league they forfeit their open games, except one that would decide an organiser's own. */
  private Event withdrawn(Member member, ArbiterAct ruling) {
    Event next = with(member, Entrant.Status.WITHDRAWN);
    for (int index : plan.isLeague() ? unfinished() : List.<Integer>of()) {
      Pairing pairing = pairings.get(index);
      Optional<Role> role = pairing.role(indexOf(member).orElse(-1));
      if (role.isPresent()
          && (ruling.byAdmin() || pairing.role(indexOf(ruling.by()).orElse(-1)).isEmpty())) {
        next = next.withScore(index, GameScore.forfeitedBy(role.get()));
      }
    }
    return next;
  }

  private Event ended() {
    return new Event(number, code, organiser, plan, Stage.OVER, entrants, pairings, rulings);
  }

  private Event withHalfByesTaken() {
    Event next = this;
    for (int player = 0; player < entrants.size(); player++) {
      if (entrants.get(player).status() == Entrant.Status.HALF_BYE) {
        next =
            next.with(member(player), Entrant.Status.PLAYING)
                .withRound(List.of(Pairing.halfBye(round(), player)));
      }
    }
    return next;
  }

  private Event withScore(int index, GameScore score) {
    List<Pairing> copy = new ArrayList<>(pairings);
    copy.set(index, pairings.get(index).scored(score));
    return withPairings(List.copyOf(copy));
  }

  private Event withPairings(List<Pairing> others) {
    return new Event(number, code, organiser, plan, stage, entrants, others, rulings);
  }

  private Event with(Member member, Entrant.Status status) {
    return withEntrants(
        entrants.stream()
            .map(each -> each.member().is(member) ? each.with(status) : each)
            .toList());
  }

  private static <T> List<T> joined(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
