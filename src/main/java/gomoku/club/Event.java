package gomoku.club;

import gomoku.match.Member;
import gomoku.rules.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An event at one moment. Each step gives a new one, or the same if the step does not apply.
 *
 * @param code what a player types to enter
 * @param entrants in the order of entry. Once it has begun, nobody is taken off.
 * @param pairings of every round so far, in order
 */
public record Event(
    int number,
    String code,
    Member organiser,
    EventPlan plan,
    Stage stage,
    List<Entrant> entrants,
    List<Pairing> pairings) {

  /** How far an event has got. */
  public enum Stage {
    GATHERING,
    RUNNING,
    OVER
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
    OptionalInt known = indexOf(member);
    if (known.isPresent()) {
      return withActive(known.getAsInt(), true);
    }
    return hasRoom()
        ? withEntrants(joined(entrants, List.of(new Entrant(member, rating, true))))
        : this;
  }

  /** Pairs a member no more. What they have scored stands. */
  public Event left(Member member) {
    if (stage == Stage.GATHERING) {
      return withEntrants(entrants.stream().filter(each -> !each.member().is(member)).toList());
    }
    OptionalInt known = indexOf(member);
    return known.isPresent() ? withActive(known.getAsInt(), false) : this;
  }

  /** Fixes the number of rounds, so that a late arrival does not change it. */
  public Event begun() {
    return stage == Stage.GATHERING && entrants.size() > 1
        ? new Event(
            number, code, organiser, plan.withRounds(rounds()), Stage.RUNNING, entrants, pairings)
        : this;
  }

  public Event ended() {
    return new Event(number, code, organiser, plan, Stage.OVER, entrants, pairings);
  }

  /** Pairs the next round; or ends the event, if the last is played or none can be paired. */
  public Event advanced() {
    if (!isBetweenRounds()) {
      return this;
    }
    if (round() >= rounds()) {
      return ended();
    }
    List<Pairing> next =
        plan.format() == EventFormat.SWISS ? Swiss.pair(this) : RoundRobin.pair(this);
    return next.isEmpty() ? ended() : withRound(next);
  }

  /** A pairing's first score stands. Whoever did not come for it sits out from then on. */
  Event scored(int index, GameScore score) {
    if (!unfinished().contains(index)) {
      return this;
    }
    Pairing pairing = pairings.get(index);
    Event next = withPairings(replaced(pairings, index, pairing.scored(score)));
    for (Role role : Role.values()) {
      if (!score.wasPlayed() && score.points(role) == 0) {
        next = next.withActive(pairing.player(role), false);
      }
    }
    return next;
  }

  boolean isActive(int player) {
    return entrants.get(player).active();
  }

  Event withEntrants(List<Entrant> others) {
    return new Event(number, code, organiser, plan, stage, others, pairings);
  }

  Event withRound(List<Pairing> next) {
    return withPairings(joined(pairings, next));
  }

  private Event withPairings(List<Pairing> others) {
    return new Event(number, code, organiser, plan, stage, entrants, others);
  }

  private Event withActive(int player, boolean active) {
    Entrant was = entrants.get(player);
    return withEntrants(
        replaced(entrants, player, new Entrant(was.member(), was.rating(), active)));
  }

  private static <T> List<T> joined(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  private static <T> List<T> replaced(List<T> list, int index, T item) {
    List<T> copy = new ArrayList<>(list);
    copy.set(index, item);
    return List.copyOf(copy);
  }
}
