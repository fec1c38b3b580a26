package gomoku.club;

import gomoku.match.Member;
import gomoku.rating.Rating;
import java.time.Duration;

/**
 * A member's rating on one list, with the games that it rests on.
 *
 * @param time of their latest game on it, in milliseconds since 1970
 */
public record MemberRating(
    Member member, RatingList list, Rating rating, int wins, int draws, int losses, long time) {
  private static final Rating NEWCOMER = Rating.initial(1500);

  /** Glicko's rating period, for a member who is away. */
  private static final long WEEK_MILLIS = Duration.ofDays(7).toMillis();

  static MemberRating initial(Member member, RatingList list) {
    return new MemberRating(member, list, NEWCOMER, 0, 0, 0, 0);
  }

  public int games() {
    return wins + draws + losses;
  }

  /**
   * As it is shown at some time: under a member's latest name, and less sure for each week away.
   */
  MemberRating shown(Member renamed, long now) {
    return new MemberRating(renamed, list, at(now), wins, draws, losses, time);
  }

  MemberRating after(MemberRating opponent, double points, long now) {
    return new MemberRating(
        member,
        list,
        at(now).after(opponent.at(now), points),
        wins + (points == 1 ? 1 : 0),
        draws + (points == 0.5 ? 1 : 0),
        losses + (points == 0 ? 1 : 0),
        now);
  }

  private Rating at(long now) {
    return rating.afterIdle((now - time) / WEEK_MILLIS);
  }
}
