package gomoku.club;

import gomoku.match.Terms;
import gomoku.match.TimeControl;
import gomoku.rules.OpeningRules;
import gomoku.rules.Rule;
import gomoku.store.SqliteFile;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** An event as rows of the database. */
final class EventTables {
  private EventTables() {}

  static List<Event> read(SqliteFile sql, KnownMembers members) throws SQLException {
    List<Event> events =
        ClubFile.rows(
            sql,
            "SELECT * FROM events",
            List.of(),
            row ->
                new Event(
                    row.getInt("number"),
                    row.getString("code"),
                    members.get(row.getString("organiser")),
                    plan(row),
                    Event.Stage.valueOf(row.getString("stage")),
                    entrants(sql, row.getInt("number"), members),
                    pairings(sql, row.getInt("number"))));
    events.forEach(EventTables::checkPairings);
    return events;
  }

  /** Writes the event's own row, and those of its entrants and pairings that have changed. */
  static void write(SqliteFile sql, Event before, Event event) throws SQLException {
    EventPlan plan = event.plan();
    Terms terms = plan.terms().game();
    sql.update(
        "REPLACE INTO events VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        event.number(),
        event.code(),
        event.organiser().id(),
        plan.name(),
        plan.format().name(),
        terms.size(),
        terms.rule().name(),
        terms.opening().id(),
        Objects.toString(terms.clock(), ""),
        plan.terms().rated(),
        plan.rounds(),
        plan.breakSeconds(),
        event.stage().name());
    sql.update(
        "DELETE FROM entrants WHERE event = ? AND number >= ?",
        event.number(),
        event.entrants().size());
    for (int index : changed(before.entrants(), event.entrants())) {
      Entrant entrant = event.entrants().get(index);
      sql.update(
          "REPLACE INTO entrants VALUES (?, ?, ?, ?, ?)",
          event.number(),
          index,
          entrant.member().id(),
          entrant.rating(),
          entrant.active());
    }
    for (int index : changed(before.pairings(), event.pairings())) {
      Pairing pairing = event.pairings().get(index);
      sql.update(
          "REPLACE INTO pairings VALUES (?, ?, ?, ?, ?, ?)",
          event.number(),
          index,
          pairing.round(),
          pairing.opener(),
          pairing.responder(),
          Objects.toString(pairing.score(), ""));
    }
  }

  /** Damage that is found at the start gets a message; later, it would break every screen. */
  private static void checkPairings(Event event) {
    for (Pairing pairing : event.pairings()) {
      Objects.checkIndex(pairing.opener(), event.entrants().size());
      Objects.checkIndex(pairing.isBye() ? 0 : pairing.responder(), event.entrants().size());
    }
  }

  private static int[] changed(List<?> before, List<?> after) {
    return IntStream.range(0, after.size())
        .filter(index -> index >= before.size() || !before.get(index).equals(after.get(index)))
        .toArray();
  }

  private static EventPlan plan(ResultSet row) throws SQLException {
    Terms terms =
        Terms.CHALLENGE
            .withSize(row.getInt("size"))
            .withRule(Rule.valueOf(row.getString("rule")))
            .withOpening(OpeningRules.named(row.getString("opening")).orElseThrow())
            .withClock(TimeControl.parse(row.getString("clock")).orElse(null));
    return new EventPlan(
        row.getString("name"),
        EventFormat.valueOf(row.getString("format")),
        new ClubTerms(terms, row.getBoolean("rated")),
        row.getInt("rounds"),
        row.getInt("break_seconds"));
  }

  private static List<Entrant> entrants(SqliteFile sql, int event, KnownMembers members)
      throws SQLException {
    return ClubFile.rows(
        sql,
        "SELECT * FROM entrants WHERE event = ? ORDER BY number",
        List.of(event),
        row ->
            new Entrant(
                members.get(row.getString("member")),
                row.getInt("rating"),
                row.getBoolean("active")));
  }

  private static List<Pairing> pairings(SqliteFile sql, int event) throws SQLException {
    return ClubFile.rows(
        sql,
        "SELECT * FROM pairings WHERE event = ? ORDER BY number",
        List.of(event),
        row ->
            new Pairing(
                row.getInt("round"),
                row.getInt("opener"),
                row.getInt("responder"),
                row.getString("score").isEmpty()
                    ? null
                    : GameScore.valueOf(row.getString("score"))));
  }
}
