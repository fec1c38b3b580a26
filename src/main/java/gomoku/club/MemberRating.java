package gomoku.club;

import gomoku.match.Member;
import gomoku.rating.Rating;
import gomoku.rules.Rule;

/** A member's rating under one rule, with the games that it rests on. */
public record MemberRating(
    Member member, Rule rule, Rating rating, int wins, int draws, int losses) {
  private static final Rating NEWCOMER = Rating.initial(1500);

  static MemberRating initial(Member member, Rule rule) {
    return new MemberRating(member, rule, NEWCOMER, 0, 0, 0);
  }

  public int games() {
    return wins + draws + losses;
  }

  MemberRating of(Member renamed) {
    return new MemberRating(renamed, rule, rating, wins, draws, losses);
  }

  MemberRating after(Rating opponent, double points) {
    return new MemberRating(
        member,
        rule,
        rating.after(opponent, points),
        wins + (points == 1 ? 1 : 0),
        draws + (points == 0.5 ? 1 : 0),
        losses + (points == 0 ? 1 : 0));
  }
}
