package gomoku.engine;

import gomoku.engine.FifthsBook.Fifth;
import gomoku.rules.Area;
import gomoku.rules.Board;
import gomoku.rules.Decision;
import gomoku.rules.Game;
import gomoku.rules.Opening;
import gomoku.rules.Point;
import gomoku.rules.Role;
import gomoku.rules.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Plays any Renju opening rule up to the fifth stone, by minimax over the rule's own steps. The
 * leaves are the scores of the best fifths: o keeps the worst of those on offer.
 */
final class OpeningPlanner {
  private static final int MOST_FIFTHS = 10;

  /** A difference in score that is no reason to play the same opening every time. */
  private static final int VARIETY = 20;

  /** Past this a side is simply winning, and the size of a score says little. */
  private static final int DECISIVE = 800;

  private static final Area BOOK_FOURTHS = Area.within(7);

  private final EarlyMoves search;
  private final int error;
  private final long began = System.nanoTime();
  private final Map<Board, List<Fifth>> known = new HashMap<>();

  /** A weaker player misjudges each option by about {@code error}. */
  OpeningPlanner(EarlyMoves search, int error) {
    this.search = search;
    this.error = error;
  }

  /** Whether a state is one that it plans, rather than one that an ordinary search decides. */
  static boolean plans(Opening state) {
    return state.rule().isForRenju()
        && !state.isSettled()
        && state.game().moveCount() <= 4
        && !(state.step() instanceof Step.Keep);
  }

  Decision decide(Opening state) {
    Game game = state.game();
    if (game.moveCount() == 4 && fifths(game).isEmpty()) {
      known.put(game.board(), search.bestFifths(MOST_FIFTHS));
    }
    if (state.step() instanceof Step.Offer) {
      return nextOffer(state);
    }
    List<Decision> options = new ArrayList<>(options(state));
    Collections.shuffle(options, new Random(search.random().nextLong()));
    // Every rule leaves the third stone to even the game, so what comes before it is free.
    boolean free =
        game.moveCount() < 2 || (game.moveCount() == 2 && state.step() instanceof Step.Choose);
    Decision best = options.get(0);
    double bestWorth = Double.NEGATIVE_INFINITY;
    for (Decision option : free ? List.<Decision>of() : options) {
      double worth = worth(state, option) + search.random().nextGaussian() * (VARIETY + error);
      if (isOutOfTime(game)) {
        break;
      }
      if (worth > bestWorth) {
        best = option;
        bestWorth = worth;
      }
    }
    return best;
  }

  /** Once four stones are down, little is left to weigh, and it is always worth finishing. */
  private boolean isOutOfTime(Game game) {
    return game.moveCount() < 4
        && (search.stop().getAsBoolean() || System.nanoTime() - began > search.millis() * 700_000);
  }

  private Decision nextOffer(Opening state) {
    return fifths(state.game()).stream()
        .<Decision>map(fifth -> new Decision.At(fifth.point()))
        .filter(
            offer -> state.refusal(offer).isEmpty() && search.random().nextInt(DECISIVE) >= error)
        .findFirst()
        .orElseGet(() -> new Decision.At(search.bestOf(state.legalDecisions())));
  }

  /** What a decision is worth to the player who makes it, with best play after it. */
  private int worth(Opening state, Decision decision) {
    Role player = state.step().by();
    Opening next = state.after(decision);
    if (next.game().moveCount() == 5) {
      int score =
          fifths(state.game()).stream()
              .filter(fifth -> decision.equals(new Decision.At(fifth.point())))
              .findFirst()
              .orElseThrow()
              .score();
      return next.isSettled() ? clamped(score) : -Math.abs(clamped(score));
    }
    int toActor;
    if (next.step() instanceof Step.Offer offer) {
      List<Fifth> fifths = fifths(next.game());
      toActor = clamped(fifths.get(Math.min(offer.count(), fifths.size()) - 1).score());
    } else {
      toActor =
          options(next).stream()
              .takeWhile(option -> !isOutOfTime(next.game()))
              .mapToInt(option -> worth(next, option))
              .max()
              .orElse(0);
    }
    return next.step().by() == player ? toActor : -toActor;
  }

  /** The decisions that the book can judge. */
  private List<Decision> options(Opening state) {
    Game game = state.game();
    if (state.step() instanceof Step.Choose choose) {
      return choose.options().stream().limit(MOST_FIFTHS).toList();
    }
    Stream<Point> points =
        game.moveCount() == 4
            ? fifths(game).stream().map(Fifth::point)
            : game.board().emptyPoints().stream()
                .filter(point -> BOOK_FOURTHS.contains(game.board(), point));
    Area area = ((Step.Lay) state.step()).area();
    return points
        .filter(point -> area.contains(game.board(), point))
        .<Decision>map(Decision.At::new)
        .toList();
  }

  private List<Fifth> fifths(Game four) {
    return known.computeIfAbsent(four.board(), board -> FifthsBook.after(four));
  }

  private static int clamped(int score) {
    return Math.max(-DECISIVE, Math.min(DECISIVE, score));
  }
}
