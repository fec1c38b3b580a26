package gomoku.lobby;

import gomoku.match.Ticker;
import gomoku.rules.Outcome;
import java.util.List;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** The duels that anyone may still want. It takes no lock, so a duel can report under its own. */
final class Duels implements Duel.Steward {
  /** Games that wait for two absent players; past this many, the oldest is drawn. */
  static final int MAX_ADJOURNED = 1000;

  private final NavigableMap<Integer, Duel> byNumber = new ConcurrentSkipListMap<>();
  private final Archive archive;
  private final Ticker ticker;
  private final BiConsumer<String, String> log;
  private final Runnable onChange;

  Duels(Archive archive, Ticker ticker, BiConsumer<String, String> log, Runnable onChange) {
    this.archive = archive;
    this.ticker = ticker;
    this.log = log;
    this.onChange = onChange;
  }

  /** Returns them all, oldest first. */
  Stream<Duel> all() {
    return byNumber.values().stream();
  }

  Duel add(int number, Scoresheet sheet) {
    Duel duel = new Duel(number, sheet, archive, ticker, this);
    byNumber.put(number, duel);
    return duel;
  }

  void makeRoom() {
    List<Duel> deserted = all().filter(duel -> duel.view().away().size() == 2).toList();
    deserted.stream()
        .limit(Math.max(0, deserted.size() + 1 - MAX_ADJOURNED))
        .forEach(Duel::abandon);
  }

  @Override
  public void attendanceChanged(Duel duel) {
    if (duel.isSpent()) {
      byNumber.remove(duel.number());
    }
    onChange.run();
  }

  @Override
  public void began(Scoresheet sheet) {
    log.accept("game", players(sheet) + " " + sheet.conditions());
  }

  @Override
  public void ended(Scoresheet sheet) {
    Outcome outcome = sheet.match().game().outcome().orElseThrow();
    String result = sheet.match().winner().map(role -> sheet.member(role) + " won").orElse("drawn");
    log.accept("result", players(sheet) + " " + result + " " + outcome.ending());
  }

  private static String players(Scoresheet sheet) {
    return sheet.opener() + " v " + sheet.responder();
  }
}
