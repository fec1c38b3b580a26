package gomoku.lobby;

import gomoku.rules.Swap2.Role;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The offers of one duel. Nobody can pester: what was declined waits for another move. */
final class Negotiation {
  private final Set<Offer> declined = new HashSet<>();
  private @Nullable Offer open;
  private DuelView.@Nullable Answer answered;

  @Nullable Offer open() {
    return open;
  }

  DuelView.@Nullable Answer answered() {
    return answered;
  }

  Optional<Objection> make(Offer offer) {
    if (declined.contains(offer)) {
      return Optional.of(Objection.ALREADY_DECLINED);
    }
    if (open != null && open.by() != offer.by()) {
      return Optional.of(Objection.ANSWER_FIRST);
    }
    open = offer;
    answered = null;
    return Optional.empty();
  }

  void answer(Offer offer, boolean accepted) {
    clear();
    answered = new DuelView.Answer(offer, accepted);
    if (!accepted) {
      declined.add(offer);
    }
  }

  /** A move declines whatever was asked, but a player may offer a draw and then move. */
  void moved(Role mover) {
    boolean stands = new Offer(Offer.Kind.DRAW, mover).equals(open);
    open = stands ? open : null;
    answered = null;
    declined.clear();
  }

  void clear() {
    open = null;
    answered = null;
  }

  void reset() {
    clear();
    declined.clear();
  }
}
