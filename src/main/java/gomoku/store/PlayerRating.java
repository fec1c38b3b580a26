package gomoku.store;

import gomoku.rating.Rating;
import java.util.List;
import java.util.stream.Stream;

/**
 * A player's rating from games against the computer.
 *
 * @param games how many it rests on
 * @param history its value after each of the latest, oldest first
 */
public record PlayerRating(Rating now, int games, List<Integer> history) {
  public static final PlayerRating NEW = new PlayerRating(Rating.initial(1000), 0, List.of());

  /** How far an opponent's fitted rating may be from the truth. */
  private static final double OPPONENT_DEVIATION = 50;

  private static final int HISTORY = 200;

  /** A score of 1 is a win, 0.5 a draw and 0 a loss. */
  public PlayerRating after(int opponent, double score) {
    Rating next = now.after(Rating.of(opponent, OPPONENT_DEVIATION), score);
    List<Integer> values =
        Stream.concat(history.stream(), Stream.of(next.rounded()))
            .skip(Math.max(0, history.size() + 1 - HISTORY))
            .toList();
    return new PlayerRating(next, games + 1, values);
  }

  public int value() {
    return now.rounded();
  }
}
