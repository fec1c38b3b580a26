package gomoku.lobby;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * One connection's use of the lobby. A request that leads to a game, now or later, shows in {@link
 * #takeInvitation}.
 */
public final class Pass implements AutoCloseable {
  private final Lobby lobby;
  private final AtomicReference<@Nullable Duel> invitation = new AtomicReference<>();
  private volatile Member member;
  private volatile Runnable onChange = () -> {};

  Pass(Lobby lobby, Member member) {
    this.lobby = lobby;
    this.member = member;
  }

  /** Returns who holds the pass. */
  public Member member() {
    return member;
  }

  /** Sets what is called, from any thread, when the lobby changes. It should only queue. */
  public void onChange(Runnable listener) {
    onChange = listener;
  }

  /** Returns the lobby as it stands. */
  public LobbyView view() {
    return lobby.view();
  }

  /** Returns how many connections the lobby has. It takes no lock. */
  public int crowd() {
    return lobby.crowd();
  }

  /** Returns the challenge that this connection is waiting on. */
  public Optional<Challenge> challenge() {
    return lobby.challengeOf(this);
  }

  /** Returns whether there is a game to go to. */
  public boolean isInvited() {
    return invitation.get() != null;
  }

  /** Returns, once, the game that this connection should now go to. */
  public Optional<Duel> takeInvitation() {
    return Optional.ofNullable(invitation.getAndSet(null));
  }

  /** Returns a game that the member has to finish, or whose end they have not seen. */
  public Optional<Duel> awaited() {
    return lobby.awaiting(member);
  }

  /** Posts a challenge that anyone may accept, in place of any earlier one. */
  public Optional<Objection> challengeAnyone(Conditions conditions) {
    return lobby.post(this, conditions, false);
  }

  /** Posts a challenge with a code, for a game that is not listed and cannot be watched. */
  public Optional<Objection> challengeFriend(Conditions conditions) {
    return lobby.post(this, conditions, true);
  }

  /** Accepts an open challenge, on these conditions if there is one, or else posts one. */
  public Optional<Objection> pairQuickly(Conditions conditions) {
    return lobby.pairQuickly(this, conditions);
  }

  /** Accepts the open challenge, or watches the game, that has a number. */
  public Optional<Objection> join(int number) {
    return lobby.join(this, number);
  }

  /** Joins a private game, or takes back a guest's seat, by its code in any case. */
  public Optional<Objection> enterCode(String code) {
    return lobby.enterCode(this, code);
  }

  /** Takes back this connection's challenge, if it has one. */
  public void withdraw() {
    lobby.withdraw(this);
  }

  /** Leaves the server. */
  @Override
  public void close() {
    lobby.leave(this);
  }

  void become(Member returning) {
    member = returning;
  }

  /** Sends this connection to a game. */
  public void invite(Duel duel) {
    invitation.set(duel);
    changed();
  }

  void changed() {
    onChange.run();
  }
}
