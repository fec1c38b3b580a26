package gomoku.lobby;

import gomoku.match.Member;
import gomoku.match.Terms;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * One connection's use of the lobby. A request that leads to a game, now or later, shows in {@link
 * #takeInvitation}.
 */
public final class LobbyConnection implements AutoCloseable {
  private final Lobby lobby;
  private final AtomicReference<@Nullable LobbyGame> invitation = new AtomicReference<>();
  private volatile Member member;
  private volatile Runnable onChange = () -> {};

  LobbyConnection(Lobby lobby, Member member) {
    this.lobby = lobby;
    this.member = member;
  }

  public Member member() {
    return member;
  }

  /** Sets what is called, from any thread, when the lobby changes. It should only queue. */
  public void onChange(Runnable listener) {
    onChange = listener;
  }

  public LobbyView view() {
    return lobby.view();
  }

  /** How many connections the lobby has. It takes no lock. */
  public int crowd() {
    return lobby.crowd();
  }

  /** The challenge that this connection is waiting on. */
  public Optional<Challenge> challenge() {
    return lobby.challengeOf(this);
  }

  public boolean isInvited() {
    return invitation.get() != null;
  }

  /** The game that this connection should now go to. */
  public Optional<LobbyGame> takeInvitation() {
    return Optional.ofNullable(invitation.getAndSet(null));
  }

  /** A game that the member has to finish, or whose end they have not seen. */
  public Optional<LobbyGame> awaited() {
    return lobby.awaiting(member);
  }

  /** Posts a challenge that anyone may accept, in place of any earlier one. */
  public Optional<LobbyRefusal> challengeAnyone(Terms terms) {
    return lobby.post(this, terms, false);
  }

  /** Posts a challenge with a code, for a game that is not listed and cannot be watched. */
  public Optional<LobbyRefusal> challengeFriend(Terms terms) {
    return lobby.post(this, terms, true);
  }

  /** Accepts an open challenge, on these terms if there is one, or else posts one. */
  public Optional<LobbyRefusal> pairQuickly(Terms terms) {
    return lobby.pairQuickly(this, terms);
  }

  /** Accepts the open challenge, or watches the game, that has a number. */
  public Optional<LobbyRefusal> join(int number) {
    return lobby.join(this, number);
  }

  /** Joins a private game, or takes back a guest's seat, by its code in any case. */
  public Optional<LobbyRefusal> enterCode(String code) {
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
  void invite(LobbyGame game) {
    invitation.set(game);
    changed();
  }

  void changed() {
    onChange.run();
  }
}
