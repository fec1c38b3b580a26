package gomoku.club;

import gomoku.match.Terms;

/**
 * The terms of a game between members.
 *
 * @param rated whether it moves the ratings, provided that both players have a key
 */
public record ClubTerms(Terms game, boolean rated) {
  public ClubTerms with(Terms other) {
    return new ClubTerms(other, rated);
  }

  public ClubTerms withRated(boolean counts) {
    return new ClubTerms(game, counts);
  }

  /** As they are typed: {@code 15x15 renju 5+3 casual}. */
  public String summary() {
    return game.summary() + (rated ? "" : " casual");
  }
}
