package gomoku.club;

import gomoku.match.MatchRecord;
import gomoku.match.MatchState;
import gomoku.match.Member;
import gomoku.record.Format;
import gomoku.rules.Role;
import gomoku.store.StoreException;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The finished games. They are many, so they stay on disk until they are asked for. */
final class PastGames {
  private static final int IN_A_PROFILE = 20;

  private final ClubFile file;
  private final KnownMembers members;

  PastGames(ClubFile file, KnownMembers members) {
    this.file = file;
    this.members = members;
  }

  /** Returns false, and adds nothing, if the game is there already. */
  boolean add(ClubFile.Transaction transaction, FinishedGame game, RatedGame result, boolean rated)
      throws SQLException {
    MatchState state = game.state();
    EventBoard board = Objects.requireNonNullElse(game.kind().board(), EventBoard.NONE);
    List<?> values =
        List.of(
            game.id(),
            game.member(Role.OPENER).id(),
            game.member(Role.RESPONDER).id(),
            result.score().name(),
            state.terms().summary(),
            state.source().property("DT").orElse(""),
            rated,
            game.kind().listed(),
            board.event(),
            board.pairing(),
            Format.sgf(MatchRecord.write(state)),
            result.list().id(),
            result.time());
    String insert =
        "INSERT INTO games VALUES (NULL, ?, ?, ?,  ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
            + " ON CONFLICT (id) DO NOTHING RETURNING number";
    return !ClubFile.rows(transaction.sql(), insert, values, row -> true).isEmpty();
  }

  /**
   * Gives a board's game another score, and returns the list that has to be rated again, if any.
   */
  Optional<RatingList> correct(ClubFile.Transaction transaction, EventBoard board, GameScore score)
      throws SQLException {
    return ClubFile.rows(
            transaction.sql(),
            "UPDATE games SET score = ? WHERE event = ? AND pairing = ? RETURNING iif(rated, list, '')",
            List.of(score.name(), board.event(), board.pairing()),
            row -> row.getString(1))
        .stream()
        .filter(list -> !list.isEmpty())
        .map(RatingList::withId)
        .findFirst();
  }

  /** A private game is there only for its two players. */
  List<PastGame> latest(Member member, Member viewer) throws StoreException {
    return file.read(
        """
        SELECT * FROM games
        WHERE (opener = ?1 OR responder = ?1) AND (listed OR ?2 IN (opener, responder))
        ORDER BY number DESC LIMIT ?3""",
        List.of(member.id(), viewer.id(), IN_A_PROFILE),
        row -> {
          boolean opened = row.getString("opener").equals(member.id());
          GameScore score = GameScore.valueOf(row.getString("score"));
          return new PastGame(
              opened ? Role.OPENER : Role.RESPONDER,
              members.get(row.getString(opened ? "responder" : "opener")),
              score,
              row.getString("terms"),
              row.getString("date"),
              row.getBoolean("rated") && score.wasPlayed(),
              row.getString("sgf"));
        });
  }

  Optional<String> at(EventBoard board) throws StoreException {
    return file
        .read(
            "SELECT sgf FROM games WHERE event = ? AND pairing = ?",
            List.of(board.event(), board.pairing()),
            row -> row.getString("sgf"))
        .stream()
        .findFirst();
  }

  String ofEvent(int event) throws StoreException {
    return String.join(
        "",
        file.read(
            "SELECT sgf FROM games WHERE event = ? ORDER BY pairing",
            List.of(event),
            row -> row.getString("sgf")));
  }
}
