package gomoku.match;

import gomoku.match.MatchRefusal.Reason;
import gomoku.rules.Role;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The offers of one match. Nobody can pester: what was declined waits for another move.
 *
 * @param open what one player is waiting for the other to answer
 * @param answered the latest offer, if nothing has been played since it was answered
 */
public record Offers(@Nullable Offer open, @Nullable Offer answered, Set<Offer> declined) {
  static final Offers NONE = new Offers(null, null, Set.of());

  Optional<MatchRefusal> refusal(Offer offer) {
    if (declined.contains(offer)) {
      return Optional.of(Reason.ALREADY_DECLINED);
    }
    return open != null && open.by() != offer.by()
        ? Optional.of(Reason.ANSWER_FIRST)
        : Optional.empty();
  }

  Offers with(@Nullable Offer offer) {
    return new Offers(offer, null, declined);
  }

  Offers afterAnswer(Offer offer, boolean accepted) {
    Set<Offer> refused = new HashSet<>(declined);
    if (!accepted) {
      refused.add(offer);
    }
    return new Offers(null, offer, refused);
  }

  /** A move declines whatever was asked, but a player may offer a draw and then move. */
  Offers afterMove(Role mover) {
    return open != null && open.kind() == Offer.Kind.DRAW && open.by() == mover
        ? NONE.with(open)
        : NONE;
  }
}
