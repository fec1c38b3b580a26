package gomoku.lobby;

import gomoku.club.Club;
import gomoku.club.ClubTerms;
import gomoku.club.DayGame;
import gomoku.club.Sanction;
import gomoku.match.MatchView;
import gomoku.match.Member;
import gomoku.store.StoreException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One connection's use of the lobby. A request that leads to a game, now or later, shows in {@link
 * #takeInvitation}. Its listeners are called from any thread, and should only queue.
 */
public final class LobbyConnection implements AutoCloseable {
  private final Lobby lobby;
  private final boolean admin;
  private final AtomicReference<@Nullable ListedMatch> invitation = new AtomicReference<>();
  private volatile Member member;
  private volatile boolean paired;
  private volatile @Nullable Runnable onInvitation;
  private volatile Runnable onInvitationElsewhere = () -> {};
  private volatile Runnable onBan = () -> {};
  private volatile Consumer<Notice> onNotice = notice -> {};

  LobbyConnection(Lobby lobby, Member member, boolean admin) {
    this.lobby = lobby;
    this.member = member;
    this.admin = admin;
  }

  public Member member() {
    return member;
  }

  public boolean isAdmin() {
    return admin;
  }

  /** Set while the player is in the lobby, or in anything opened from it; otherwise null. */
  public void onInvitation(@Nullable Runnable listener) {
    onInvitation = listener;
  }

  /** Hears of an invitation that comes while the player is not in the lobby, as an event's can. */
  public void onInvitationElsewhere(Runnable listener) {
    onInvitationElsewhere = listener;
  }

  public void onNotice(Consumer<Notice> listener) {
    onNotice = listener;
  }

  public void onBan(Runnable listener) {
    onBan = listener;
  }

  /** Tells of changes to the view, the lobby's talk and the events. */
  public ChangeFeed changes() {
    return lobby.changes();
  }

  public LobbyView view() {
    return lobby.view();
  }

  public Club club() {
    return lobby.club();
  }

  public EventRequests events() {
    return lobby.events();
  }

  public GamesByDays days() {
    return lobby.days();
  }

  public Talk talk() {
    return lobby.talk();
  }

  /** The lobby's own; each game has another. */
  public Conversation conversation() {
    return lobby.conversation();
  }

  /** To be called before each request that reads or writes the database. */
  public Optional<LobbyRefusal> countRequest() {
    return lobby.countRequest(member);
  }

  /** The live challenge that this connection is waiting on. */
  public Optional<Challenge> challenge() {
    return lobby.challenges().live().of(this);
  }

  /** The member's own challenges, and those that name them, oldest first. */
  public List<Challenge> challenges() {
    return lobby.challenges().concerning(member);
  }

  /** The member's game by days that has this code, in any case. */
  public Optional<DayGame> dayGame(String typed) {
    return club().dayGames().of(member).stream()
        .filter(game -> game.code().equals(Codes.read(typed)))
        .findFirst();
  }

  public boolean isAwaitedByDays() {
    return club().dayGames().of(member).stream().anyMatch(game -> game.awaits(member));
  }

  /** The challenges that name the member, oldest first. */
  public List<Challenge> asked() {
    return challenges().stream().filter(each -> each.names(member)).toList();
  }

  /** Whether its challenge stands, or has become a game that it has yet to go to. */
  public boolean isAwaitingAGame() {
    return challenge().isPresent() || paired || isInvited();
  }

  public boolean isInvited() {
    return invitation.get() != null;
  }

  /** The game that this connection should now go to. */
  public Optional<ListedMatch> takeInvitation() {
    return Optional.ofNullable(invitation.getAndSet(null));
  }

  /** A live game that the member has to finish, or else one whose end they have not seen. */
  public Optional<ListedMatch> awaited() {
    return lobby.awaiting(member);
  }

  /**
   * Whether the member would lose a live game by being sent away, though they are within its time.
   */
  public boolean isEntitledToWait() {
    return awaited()
        .map(game -> game.match().view())
        .filter(view -> !view.state().isOver() && !view.attendance().adjourned())
        .map(MatchView::state)
        .filter(state -> state.clocks() != null || !member.is(state.seats().get(state.actor())))
        .isPresent();
  }

  /** Whether an event's game is waiting for the member to finish an earlier one. */
  public boolean isKeepingAnEventWaiting() {
    return lobby.unfinished(member).size() > 1;
  }

  /** Posts a challenge that anyone may accept, and if it is live, in place of any earlier one. */
  public Optional<LobbyRefusal> challengeAnyone(ClubTerms terms) {
    return lobby.challenges().post(this, terms, true, null);
  }

  /** Posts a challenge with a code, for a game that is not listed and cannot be watched. */
  public Optional<LobbyRefusal> challengeFriend(ClubTerms terms) {
    return lobby.challenges().post(this, terms, false, null);
  }

  /** Posts a challenge that only one member may accept. */
  public Optional<LobbyRefusal> challenge(Member rival, ClubTerms terms) {
    return lobby.challenges().postTo(this, terms, rival);
  }

  /** Takes back, or declines, one of {@link #challenges}. */
  public Optional<LobbyRefusal> drop(int number) {
    return lobby.challenges().drop(member, number);
  }

  /** Accepts an open challenge from someone of like strength, or else posts one. */
  public Optional<LobbyRefusal> pairQuickly(ClubTerms terms) {
    return lobby.challenges().pairQuickly(this, terms);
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
    lobby.challenges().live().withdraw(this);
  }

  /** Puts a sanction on another member, or lifts it. */
  public Optional<LobbyRefusal> impose(Member other, Sanction kind, boolean on)
      throws StoreException {
    if (!admin) {
      return Optional.of(LobbyRefusal.NOT_AN_ADMIN);
    }
    lobby.impose(member, other, kind, on);
    return Optional.empty();
  }

  /** Leaves the server. */
  @Override
  public void close() {
    lobby.leave(this);
  }

  public boolean isInLobby() {
    return onInvitation != null;
  }

  void become(Member returning) {
    member = returning;
  }

  /** Its game is being saved, and the invitation follows. */
  void notePaired() {
    paired = true;
  }

  /** Sends this connection to a game. */
  void invite(ListedMatch game) {
    invitation.set(game);
    paired = false;
    Objects.requireNonNullElse(onInvitation, onInvitationElsewhere).run();
  }

  void tell(Notice notice) {
    onNotice.accept(notice);
  }

  void expel() {
    onBan.run();
  }
}
