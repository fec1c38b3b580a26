package gomoku.lobby;

import gomoku.club.Club;
import gomoku.club.ClubTerms;
import gomoku.club.DayChallenge;
import gomoku.match.Member;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes each request about a challenge to the live ones or to those by days. */
record AllChallenges(
    Challenges live, ChallengesByDays byDays, Club club, Presence presence, Codes codes) {
  /** Those that anyone may take, oldest first. */
  List<Challenge> open() {
    return Stream.concat(live.open().stream(), byDays.open())
        .sorted(Comparator.comparingInt(Challenge::number))
        .toList();
  }

  /** The member's own, and those that name them, unless they have muted the host. Oldest first. */
  List<Challenge> concerning(Member member) {
    return Stream.concat(live.concerning(member), byDays.concerning(member))
        .filter(each -> !club.moderation().hasMuted(member, each.host()))
        .sorted(Comparator.comparingInt(Challenge::number))
        .toList();
  }

  Optional<LobbyRefusal> post(
      LobbyConnection host, ClubTerms terms, boolean listed, @Nullable Member rival) {
    return terms.game().isByDays()
        ? byDays.post(host.member(), terms, listed, rival)
        : live.post(host, terms, listed ? null : codes.next(), rival);
  }

  Optional<LobbyRefusal> postTo(LobbyConnection host, ClubTerms terms, Member rival) {
    if (!terms.game().isByDays() && presence.of(rival).isEmpty()) {
      return Optional.of(LobbyRefusal.RIVAL_AWAY);
    }
    List<Challenge> before = concerning(rival);
    Optional<LobbyRefusal> refusal = post(host, terms, true, rival);
    concerning(rival).stream()
        .filter(each -> each.host().is(host.member()) && !before.contains(each))
        .forEach(each -> presence.tell(rival, new Notice.Challenged(each)));
    return refusal;
  }

  Optional<LobbyRefusal> pairQuickly(LobbyConnection seeker, ClubTerms terms) {
    return terms.game().isByDays()
        ? byDays.pairQuickly(seeker, terms)
        : live.pairQuickly(seeker, terms);
  }

  Optional<LobbyRefusal> accept(LobbyConnection taker, int number) {
    Optional<DayChallenge> found = byDays.withNumber(number);
    return found.isPresent()
        ? byDays.accept(taker, found.get(), false)
        : live.accept(
            taker,
            each -> each.number() == number && each.mayBeTakenWithNoCode(taker.member()),
            LobbyRefusal.GONE);
  }

  Optional<LobbyRefusal> accept(LobbyConnection taker, String code) {
    Optional<DayChallenge> found = club.dayChallenges().get(code);
    return found.isPresent()
        ? byDays.accept(taker, found.get(), true)
        : live.accept(taker, each -> code.equals(each.code()), LobbyRefusal.UNKNOWN_CODE);
  }

  /** Takes back the member's own challenge, or declines one that names them. */
  Optional<LobbyRefusal> drop(Member member, int number) {
    Challenge challenge =
        concerning(member).stream()
            .filter(each -> each.number() == number)
            .findFirst()
            .orElse(null);
    if (challenge == null) {
      return Optional.of(LobbyRefusal.GONE);
    }
    if (!challenge.terms().game().isByDays()) {
      live.withdraw(challenge.host());
    }
    Optional<LobbyRefusal> refusal = byDays.withNumber(number).flatMap(byDays::remove);
    if (refusal.isEmpty() && challenge.names(member)) {
      presence.tell(challenge.host(), new Notice.Answered(member, false));
    }
    return refusal;
  }
}
