package gomoku.club;

import gomoku.match.Terms;
import gomoku.rules.Rule;
import java.util.List;
import java.util.stream.Stream;

/** Which ratings a game moves: each rule has a list for live games, and one for games by days. */
public record RatingList(Rule rule, boolean byDays) {
  /** The live ones first. */
  public static final List<RatingList> ALL =
      Stream.of(false, true)
          .flatMap(byDays -> Stream.of(Rule.values()).map(rule -> new RatingList(rule, byDays)))
          .toList();

  private static final String BY_DAYS = "_BY_DAYS";

  public static RatingList of(Terms terms) {
    return new RatingList(terms.fitted().rule(), terms.isByDays());
  }

  public static RatingList live(Rule rule) {
    return new RatingList(rule, false);
  }

  static RatingList withId(String id) {
    return new RatingList(Rule.valueOf(id.replace(BY_DAYS, "")), id.endsWith(BY_DAYS));
  }

  /** As the database has it. */
  String id() {
    return rule.name() + (byDays ? BY_DAYS : "");
  }
}
