package gomoku.lobby;

import gomoku.match.Autosave;
import gomoku.match.Match;
import gomoku.match.MatchState;
import gomoku.match.MatchView;
import gomoku.match.Ticker;
import java.util.List;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** The games that anyone may still want. It takes no lock, so a match can report under its own. */
final class LobbyGames {
  /** Games that wait for two absent players; past this many, the oldest is drawn. */
  static final int MAX_ADJOURNED = 1000;

  private final NavigableMap<Integer, LobbyGame> byNumber = new ConcurrentSkipListMap<>();
  private final Ticker ticker;
  private final BiConsumer<String, String> log;
  private final Runnable onChange;

  LobbyGames(Ticker ticker, BiConsumer<String, String> log, Runnable onChange) {
    this.ticker = ticker;
    this.log = log;
    this.onChange = onChange;
  }

  /** Oldest first. */
  Stream<LobbyGame> all() {
    return byNumber.values().stream();
  }

  LobbyGame add(int number, MatchState state, Autosave autosave, boolean listed) {
    LobbyGame game = new LobbyGame(number, new Match(state, autosave, ticker, null), listed);
    AtomicReference<MatchView> latest = new AtomicReference<>(game.match().view());
    game.match().observe(view -> changed(game, latest.getAndSet(view), view));
    byNumber.put(number, game);
    return game;
  }

  void makeRoom() {
    List<LobbyGame> deserted = all().filter(LobbyGame::isDeserted).toList();
    for (LobbyGame game : deserted.subList(0, Math.max(0, deserted.size() + 1 - MAX_ADJOURNED))) {
      game.match().abandon();
      if (game.match().state().isOver()) {
        byNumber.remove(game.number());
      }
    }
  }

  void logStart(MatchState state) {
    log.accept("game", players(state) + " " + state.terms().summary());
  }

  private void changed(LobbyGame game, MatchView before, MatchView view) {
    MatchState state = view.state();
    boolean turned = state.isOver() != before.state().isOver();
    if (turned && state.isOver()) {
      String result = state.winner().map(role -> game.member(role) + " won").orElse("drawn");
      log.accept(
          "result",
          players(state) + " " + result + " " + state.game().outcome().orElseThrow().ending());
    } else if (turned) {
      logStart(state);
    }
    if (turned || !view.attendance().away().equals(before.attendance().away())) {
      game.noteAbsence(view.attendance().away(), turned && state.isOver());
      if (game.isSpent()) {
        byNumber.remove(game.number());
      }
      onChange.run();
    }
  }

  private static String players(MatchState state) {
    return state.seats().opener() + " v " + state.seats().responder();
  }
}
