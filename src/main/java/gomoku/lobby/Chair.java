package gomoku.lobby;

import gomoku.lobby.Offer.Kind;
import gomoku.match.Denial;
import gomoku.match.MatchState;
import gomoku.match.Reply;
import gomoku.rules.Outcome.Ending;
import gomoku.rules.Point;
import gomoku.rules.Swap2.Choice;
import gomoku.rules.Swap2.Role;
import java.util.Optional;

/** One screen's place at a duel, as a player or a spectator. Only players may act. */
public final class Chair implements AutoCloseable {
  private final Duel duel;
  private final Member member;
  private final Runnable onChange;

  Chair(Duel duel, Member member, Runnable onChange) {
    this.duel = duel;
    this.member = member;
    this.onChange = onChange;
  }

  /** Returns who sits here. */
  public Member member() {
    return member;
  }

  /** Returns the duel as it stands. */
  public DuelView view() {
    return duel.view();
  }

  /** Returns the present time on the scale of the view's clocks, in milliseconds. */
  public long now() {
    return duel.now();
  }

  /** Returns the member's role in the present game; empty for a spectator. */
  public Optional<Role> role() {
    return view().sheet().role(member);
  }

  /** Places a stone. */
  public Optional<Denial> play(Point point) {
    return duel.step(member, (match, role) -> match.play(role, point));
  }

  /** Makes a Swap2 choice. */
  public Optional<Denial> choose(Choice choice) {
    return duel.step(member, (match, role) -> match.choose(role, choice));
  }

  /** Gives up. */
  public Optional<Denial> resign() {
    return duel.step(member, Chair::resignation);
  }

  /** Asks the opponent for something. If they have asked for the same, that agrees to it. */
  public Optional<Objection> offer(Kind kind) {
    return duel.offer(member, kind);
  }

  /** Answers the opponent's offer, provided that it is still the one that the player saw. */
  public Optional<Objection> answer(Kind kind, boolean accept) {
    return duel.answer(member, kind, accept);
  }

  /** Takes the win in an adjourned game to which the opponent has not come back. */
  public Optional<Objection> claim() {
    return duel.claim(member);
  }

  /** Gets up. A player has a while to come back. */
  @Override
  public void close() {
    duel.leave(this);
  }

  void changed() {
    onChange.run();
  }

  private static Reply resignation(MatchState match, Role role) {
    return match.lose(role, Ending.RESIGNATION);
  }
}
