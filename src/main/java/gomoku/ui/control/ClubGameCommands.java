package gomoku.ui.control;

import gomoku.club.Event;
import gomoku.club.GameKind;
import gomoku.club.MemberRating;
import gomoku.lobby.ChangeFeed;
import gomoku.lobby.ListedMatch;
import gomoku.lobby.LobbyConnection;
import gomoku.match.MatchChange;
import gomoku.match.MatchState;
import gomoku.match.MatchView;
import gomoku.match.Member;
import gomoku.match.Seat;
import gomoku.ui.words.ClubWords;
import gomoku.ui.words.EventWords;
import gomoku.ui.words.LobbyWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** What a game has for being played on a server: talk, ratings, and perhaps an event around it. */
public final class ClubGameCommands {
  private final FrontEnd front;
  private final LobbyConnection lobby;
  private final ListedMatch game;
  private final Runnable onNews;
  private final TalkController talk;
  private final List<ChangeFeed.Follower> followers = new ArrayList<>();
  private MemberRating before;
  private boolean followsEvent;

  /** {@code onNews} runs on the player's thread when there may be more to hear or tell. */
  public ClubGameCommands(FrontEnd front, ListedMatch game, Runnable onNews) {
    this.front = front;
    this.lobby = Objects.requireNonNull(front.player().lobby());
    this.game = game;
    this.onNews = onNews;
    talk = new TalkController(front, lobby, () -> game.conversation(lobby.member()), onNews);
    game.conversation(lobby.member())
        .heard()
        .forEach(room -> followers.add(room.changes().follow(front, onNews)));
    before = rating(lobby.member());
    changed(game.match().view());
  }

  public TalkController talk() {
    return talk;
  }

  public boolean isInAnEvent() {
    return game.kind().board() != null;
  }

  /** Who plays what. */
  public String pairing() {
    return LobbyWords.game(game, lobby.club().names());
  }

  /** The name of its event; empty if it is in none. */
  public String eventName() {
    return event().map(event -> event.plan().name()).orElse("");
  }

  /** A word or two on what kind of game it is. */
  public String kind() {
    GameKind kind = game.kind();
    String rated = kind.rated() ? "rated" : "casual";
    return game.match()
            .state()
            .source()
            .property("RO")
            .map(round -> "Round " + round)
            .orElse(kind.listed() ? "Public" : "Private")
        + ", "
        + rated;
  }

  /** A player's rating; empty in a casual game. */
  public String rating(Seat player) {
    return game.kind().rated() ? ClubWords.rating(rating((Member) player)) : "";
  }

  /** What the game has done to the player's rating, once it is over. */
  public String ratingChange() {
    MemberRating now = rating(lobby.member());
    return isPlayer() && now.games() > before.games() ? ClubWords.change(before, now) : "";
  }

  /** How its event stands, once the game is over; until then, whom an event is waiting for. */
  public String eventStatus() {
    if (isPlayer() && !isInAnEvent() && lobby.isKeepingAnEventWaiting()) {
      return "Your event's game is waiting: finish this one within two minutes.";
    }
    MatchView view = game.match().view();
    if (isPlayer()
        && isInAnEvent()
        && view.attendance().adjourned()
        && !view.state().isOver()
        && view.state().game().moveCount() == 0) {
      return "Whoever is two minutes late forfeits.";
    }
    return event()
        .filter(event -> followsEvent)
        .map(event -> words(event).status(lobby.member()))
        .orElse("");
  }

  public boolean awaitsNextRound() {
    return followsEvent && event().filter(event -> event.isPlaying(lobby.member())).isPresent();
  }

  MatchState named(MatchState state) {
    return lobby.club().names().shown(state);
  }

  void changed(MatchView view) {
    if (view.change() == MatchChange.REMATCH) {
      before = rating(lobby.member());
    }
    if (view.state().isOver() && isInAnEvent() && !followsEvent) {
      followsEvent = true;
      followers.add(lobby.changes().follow(front, onNews));
    }
  }

  void close() {
    followers.forEach(ChangeFeed.Follower::close);
  }

  private EventWords words(Event event) {
    return new EventWords(event, lobby.club().names());
  }

  private boolean isPlayer() {
    return game.match().state().seats().role(lobby.member()).isPresent();
  }

  private MemberRating rating(Member member) {
    return lobby.club().ratings().of(member, game.match().state().game().rule());
  }

  private Optional<Event> event() {
    return Optional.ofNullable(game.kind().board())
        .flatMap(board -> lobby.club().events().get(board.event()));
  }
}
