package gomoku.club;

import gomoku.match.Member;
import java.util.List;

/**
 * What one member may see of another.
 *
 * @param ratings under each rule at which they have played a rated game
 * @param games the latest, newest first
 */
public record Profile(Member member, List<Placed> ratings, List<PastGame> games) {
  /** A rating, and its place on the rule's list. */
  public record Placed(MemberRating rating, int place) {}
}
