package gomoku.club;

import gomoku.match.Member;
import gomoku.rules.Role;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Function;

/**
 * What the ratings need to know of a game.
 *
 * @param time when it ended, in milliseconds since 1970
 */
record RatedGame(RatingList list, Member opener, Member responder, GameScore score, long time) {
  static RatedGame read(ResultSet row, KnownMembers members) throws SQLException {
    return new RatedGame(
        RatingList.withId(row.getString("list")),
        members.get(row.getString("opener")),
        members.get(row.getString("responder")),
        GameScore.valueOf(row.getString("score")),
        row.getLong("time"));
  }

  /** Both players' new ratings, each against the other's from before. A void game gives none. */
  List<MemberRating> rate(Function<Member, MemberRating> before) {
    MemberRating one = before.apply(opener);
    MemberRating other = before.apply(responder);
    return score.wasPlayed()
        ? List.of(
            one.after(other, score.points(Role.OPENER), time),
            other.after(one, score.points(Role.RESPONDER), time))
        : List.of();
  }
}
