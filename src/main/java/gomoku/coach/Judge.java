package gomoku.coach;

import gomoku.coach.Review.Note;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Point;
import gomoku.rules.Refusal;
import gomoku.rules.Stone;
import gomoku.shape.Shape;
import java.util.Optional;

/**
 * Gives one move its verdict and its reason.
 *
 * @param game the game just before the move
 * @param before how that stood for the mover
 * @param after how the game then stood for the other side
 */
record Judge(Game game, Move move, Standing before, Standing after, Names names) {
  // What a move may cost, as a share of the expected result.
  private static final double BEST_COSTS = 0.02;
  private static final double MISTAKE_COSTS = 0.18;
  private static final double BLUNDER_COSTS = 0.4;

  Note note() {
    Point point = move.point();
    if (point == null) {
      return game.mustPass()
          ? note(Verdict.BEST, "Every point is forbidden, so x passes.")
          : note(byCost(), "A pass gives up the turn.");
    }
    if (game.play(point) instanceof Refusal refusal) {
      return note(Verdict.BLUNDER, "The move loses at once: " + refusal.reason() + ".");
    }
    Effect effect = Effect.of(game, point);
    if (effect.made() == Shape.FIVE) {
      return note(Verdict.BEST, effect.sentence(names));
    }
    if (before.isWon() && before.plies() == 1) {
      Verdict verdict = after.isLost() ? Verdict.MISTAKE : Verdict.BLUNDER;
      return note(verdict, names.of(move.side()) + " could have made five.");
    }
    Optional<Threat> ignored = effect.ignored();
    if (ignored.isPresent()) {
      return ignoring(point, ignored.orElseThrow());
    }
    return searched(effect);
  }

  private Note ignoring(Point point, Threat threat) {
    String reason =
        "%s played %s while %s had %s."
            .formatted(
                names.of(move.side()),
                Phrases.point(point),
                names.within(other()),
                threat.phrase());
    Point block =
        threat.blocks().stream()
            .filter(each -> game.play(each) instanceof Game)
            .findFirst()
            .orElse(null);
    if (!before.isLost()) {
      return note(after.isWon() ? Verdict.BLUNDER : byCost(), reason);
    }
    String lost = reason + " The game was already lost.";
    if (block == null) {
      return note(Verdict.GOOD, lost);
    }
    // In a lost game the engine may like any move; the lesson is still to block.
    Point best = before.best();
    Point better = best != null && threat.blocks().contains(best) ? best : block;
    return new Note(game.moveCount() + 1, move, Verdict.MISTAKE, better, lost);
  }

  private Note searched(Effect effect) {
    String does = effect.sentence(names);
    if (before.isLost()) {
      Verdict verdict = after.plies() + 1 >= before.plies() ? Verdict.BEST : Verdict.GOOD;
      return note(verdict, does + " The game was already lost.");
    }
    if (after.isWon()) {
      String had = before.isWon() ? missedWin() + " " : "";
      return note(Verdict.BLUNDER, had + allowedWin(effect));
    }
    if (after.isLost()) {
      int plies = after.plies() + 1;
      return note(
          plies <= before.plies() ? Verdict.BEST : Verdict.GOOD,
          does + " Five is now forced within " + Phrases.moves(plies - 2) + ".");
    }
    Verdict verdict = byCost();
    if (before.isWon() && !isEnginesChoice()) {
      // Passing over a long win is no fault while the game stays as good as won.
      Verdict least = before.plies() <= Puzzle.LONGEST_OWN ? Verdict.MISTAKE : Verdict.GOOD;
      return note(verdict.isFault() ? verdict : least, missedWin());
    }
    return note(verdict, verdict.isFault() ? does + " " + drawback(effect) : does);
  }

  private String drawback(Effect effect) {
    if (effect.made() == Shape.FOUR) {
      return "Once it is blocked, that threat is spent.";
    }
    String other = names.within(other());
    return threateningReply()
        .map(reply -> "But it lets " + other + " in: " + reply.sentence(names))
        .orElse("But it gives " + other + " better chances.");
  }

  private String missedWin() {
    return names.of(move.side()) + " had a forced win in " + Phrases.moves(before.plies()) + ".";
  }

  private String allowedWin(Effect effect) {
    boolean notable = effect.blocked().isPresent() || effect.made().atLeast(Shape.OPEN_THREE);
    return "%s%s gives %s a forced win in %s%s"
        .formatted(
            Phrases.point(effect.point()),
            notable ? " " + effect.deed(names) + ", but" : "",
            names.within(other()),
            Phrases.moves(after.plies()),
            threateningReply().map(reply -> ": " + reply.sentence(names)).orElse("."));
  }

  /** Returns the other side's best reply, if it makes a threat that can be named. */
  private Optional<Effect> threateningReply() {
    Point point = move.point();
    Point reply = after.best();
    return point == null || reply == null
        ? Optional.empty()
        : Optional.of(Effect.of(game.play(point).orElseThrow(), reply))
            .filter(effect -> effect.made().atLeast(Shape.OPEN_THREE));
  }

  private Verdict byCost() {
    double cost = before.chance() - (1 - after.chance());
    if (cost <= BEST_COSTS || isEnginesChoice()) {
      return Verdict.BEST;
    }
    if (cost < MISTAKE_COSTS) {
      return Verdict.GOOD;
    }
    return cost < BLUNDER_COSTS ? Verdict.MISTAKE : Verdict.BLUNDER;
  }

  private boolean isEnginesChoice() {
    return move.point() != null && move.point().equals(before.best());
  }

  private Stone other() {
    return move.side().opponent();
  }

  private Note note(Verdict verdict, String reason) {
    Point better = verdict == Verdict.BEST || isEnginesChoice() ? null : before.best();
    return new Note(game.moveCount() + 1, move, verdict, better, reason);
  }
}
