package gomoku.club;

import gomoku.match.Member;
import gomoku.match.Terms;
import gomoku.store.SqliteFile;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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
                    pairings(sql, row.getInt("number")),
                    rulings(sql, row.getInt("number"), members)));
    events.forEach(EventTables::checkPairings);
    return events;
  }

  /** Writes the event's own row, and those of its entrants and pairings that have changed. */
  static void write(SqliteFile sql, Event before, Event event) throws SQLException {
    EventPlan plan = event.plan();
    Terms terms = plan.terms().game();
    sql.update(
        "REPLACE INTO events VALUES (?, ?, ?,  ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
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
        event.stage().name(),
        plan.open(),
        plan.plainTieBreaks());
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
          entrant.status().name());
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
    for (int index : changed(before.rulings(), event.rulings())) {
      ArbiterAct ruling = event.rulings().get(index);
      Member player = ruling.player();
      ArbiterAct.Result result = ruling.result();
      sql.update(
          "INSERT INTO rulings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
          event.number(),
          index,
          ruling.at().toEpochMilli(),
          ruling.by().id(),
          ruling.byAdmin(),
          ruling.kind().name(),
          player == null ? "" : player.id(),
          result == null ? 0 : result.pairing(),
          result == null ? "" : result.score().name());
    }
  }

  /** Damage that is found at the start gets a message; later, it would break every screen. */
  private static void checkPairings(Event event) {
    for (Pairing pairing : event.pairings()) {
      Objects.checkIndex(pairing.opener(), event.entrants().size());
      Objects.checkIndex(pairing.isBye() ? 0 : pairing.responder(), event.entrants().size());
    }
    event.rulings().stream()
        .flatMap(ruling -> Stream.ofNullable(ruling.result()))
        .forEach(result -> Objects.checkIndex(result.pairing(), event.pairings().size()));
  }

  private static int[] changed(List<?> before, List<?> after) {
    return IntStream.range(0, after.size())
        .filter(index -> index >= before.size() || !before.get(index).equals(after.get(index)))
        .toArray();
  }

  private static EventPlan plan(ResultSet row) throws SQLException {

    return new EventPlan(
        row.getString("name"),
        EventFormat.valueOf(row.getString("format")),
        ClubTerms.read(row),
        row.getInt("rounds"),
        row.getInt("break_seconds"),
        row.getBoolean("open"),
        row.getBoolean("plain_tie_breaks"));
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
                Entrant.Status.valueOf(row.getString("status"))));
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

  private static List<ArbiterAct> rulings(SqliteFile sql, int event, KnownMembers members)
      throws SQLException {
    return ClubFile.rows(
        sql,
        "SELECT * FROM rulings WHERE event = ? ORDER BY number",
        List.of(event),
        row ->
            new ArbiterAct(
                Instant.ofEpochMilli(row.getLong("time")),
                members.get(row.getString("member")),
                row.getBoolean("admin"),
                ArbiterAct.Kind.valueOf(row.getString("kind")),
                row.getString("player").isEmpty() ? null : members.get(row.getString("player")),
                row.getString("score").isEmpty()
                    ? null
                    : new ArbiterAct.Result(
                        row.getInt("pairing"), GameScore.valueOf(row.getString("score")))));
  }
}
