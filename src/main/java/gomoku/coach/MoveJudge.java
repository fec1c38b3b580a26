package gomoku.coach;

import gomoku.engine.Limits;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Point;
import gomoku.rules.Refusal;
import gomoku.shape.Shape;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gives one move its verdict, and searches for the reason behind a bad one.
 *
 * @param game the game just before the move
 * @param before how that stood for the mover
 * @param after how the game then stood for the other side
 * @param deciding whether it is the loser's, and no later move of theirs would have held
 */
record MoveJudge(
    Analyst analyst, Game game, Move move, Evaluation before, Evaluation after, boolean deciding) {
  // What a move may cost, as a share of the expected result.
  private static final double BEST_COSTS = 0.02;
  static final double MISTAKE_COSTS = 0.18;
  static final double BLUNDER_COSTS = 0.4;

  /** Finds the threats that a person might see: those of a few moves. */
  private static final Limits NEAR_THREAT = Limits.NONE.withNodes(1_500);

  private static final Limits FAR_THREAT = Limits.NONE.withNodes(10_000);

  /** Of an unproved line, only the start can be trusted. */
  private static final int LONGEST_GUESS = 5;

  Note note() {
    Point point = move.point();
    if (point != null && game.play(point) instanceof Refusal refusal) {
      Fault fault = new Fault.Forfeit(refusal);
      Point legal = before.best();
      return note(
          Verdict.BLUNDER,
          null,
          fault,
          null,
          legal == null ? null : Idea.of(game, legal),
          List.of());
    }
    Game next = (point == null ? game.pass() : game.play(point)).orElseThrow();
    BoardThreat ignored = point == null ? null : Effect.of(game, point).ignored().orElse(null);
    Verdict verdict = verdict(next);
    if (!verdict.isFault()) {
      Point best = verdict == Verdict.BEST ? null : betterPoint();
      Idea better = best == null ? null : Idea.of(game, best);
      return note(
          verdict, point == null ? null : sound(point, next), null, null, better, List.of());
    }
    Idea idea = point == null ? null : Idea.of(game, point);
    ForcedWin allowed = analyst.playOut(next, after).orElse(null);
    List<Point> refutation =
        allowed != null ? allowed.line() : after.line().stream().limit(LONGEST_GUESS).toList();
    ForcedWin missed = analyst.playOut(game, before).orElse(null);
    // Of a win passed over and a win allowed, the shorter is the one that could have been seen.
    if (missed != null && (allowed == null || missed.line().size() <= allowed.line().size())) {
      Idea better = Idea.of(game, missed.line().get(0));
      return note(verdict, idea, new Fault.MissedWin(missed, allowed), missed, better, refutation);
    }
    Fault fault;
    if (ignored != null && after.isWon()) {
      fault = new Fault.IgnoredLine(ignored);
    } else if (allowed != null) {
      fault = wasComing(allowed) ? new Fault.IgnoredPlan(allowed) : new Fault.AllowedWin(allowed);
    } else {
      fault = lostGround(next, refutation);
    }
    return note(verdict, idea, fault, missed, better(idea, allowed), refutation);
  }

  /** No move is blamed where none is better. */
  private Verdict verdict(Game next) {
    Verdict verdict = byResult(next);
    return verdict.isFault() && betterPoint() == null ? Verdict.GOOD : verdict;
  }

  private Verdict byResult(Game next) {
    if (game.mustPass() || (next.isOver() && after.isLost())) {
      return Verdict.BEST;
    }
    if (before.isWon() && before.plies() == 1) {
      return after.isLost() ? Verdict.MISTAKE : Verdict.BLUNDER;
    }
    if (before.isLost()) {
      return after.plies() + 1 >= before.plies() ? Verdict.BEST : Verdict.GOOD;
    }
    if (after.isWon()) {
      return Verdict.BLUNDER;
    }
    if (after.isLost()) {
      return after.plies() + 1 <= before.plies() ? Verdict.BEST : Verdict.GOOD;
    }
    if (cost() >= MISTAKE_COSTS
        || (deciding && betterPoint() != null && after.before(null).isHopeless())) {
      return cost() < BLUNDER_COSTS ? Verdict.MISTAKE : Verdict.BLUNDER;
    }
    if (before.isWon() && betterPoint() != null) {
      // Passing over a long win is no fault while the game stays as good as won.
      return before.plies() <= Puzzle.LONGEST_OWN ? Verdict.MISTAKE : Verdict.GOOD;
    }
    return cost() <= BEST_COSTS ? Verdict.BEST : Verdict.GOOD;
  }

  private double cost() {
    return isEnginesChoice() ? 0 : Math.max(0, before.chance() - (1 - after.chance()));
  }

  private @Nullable Point betterPoint() {
    return before.isHopeless() || isEnginesChoice() ? null : before.best();
  }

  private boolean isEnginesChoice() {
    return Objects.equals(before.best(), move.point());
  }

  private Idea sound(Point point, Game next) {
    boolean open = before.winIn() == null && after.winIn() == null;
    return Idea.of(
        game,
        point,
        open ? analyst.threat(game, NEAR_THREAT).orElse(null) : null,
        before.isLost() ? null : analyst.threat(next, NEAR_THREAT).orElse(null));
  }

  /** Whether the move was a quiet one elsewhere, and the same first stone won without it. */
  private boolean wasComing(ForcedWin win) {
    Point point = move.point();
    if (point != null) {
      Effect effect = Effect.of(game, point);
      if (!effect.faced().isEmpty()
          || effect.made().atLeast(Shape.OPEN_THREE)
          || effect.denied().isFork()) {
        return false;
      }
    }
    Game passed = Analyst.passed(game);
    Evaluation quickest = analyst.evaluate(passed, FAR_THREAT);
    // A move that put a quicker win off was a defence, though not enough of one.
    return quickest.isWon() && quickest.plies() >= win.line().size();
  }

  private Fault lostGround(Game next, List<Point> refutation) {
    Idea reply = null;
    Game at = next;
    for (Point point : refutation) {
      Game then = at.play(point).orElseThrow();
      if (at.toMove() == next.toMove()) {
        Idea idea = Idea.of(at, point, null, analyst.threat(then, NEAR_THREAT).orElse(null));
        if (idea.isForcing() || idea.find(Purpose.Prepares.class).isPresent()) {
          return reply == null ? lostGround(idea, null) : lostGround(reply, idea);
        }
        reply = reply == null ? idea : reply;
      }
      at = then;
    }
    return lostGround(reply, (Idea) null);
  }

  private Fault lostGround(@Nullable Idea reply, @Nullable Idea attack) {
    return new Fault.LostGround(reply, attack, before.chance(), 1 - after.chance());
  }

  private @Nullable Idea better(@Nullable Idea played, @Nullable ForcedWin allowed) {
    Point point = betterPoint();
    if (point == null) {
      return null;
    }
    ForcedWin prepares = analyst.threat(game.play(point).orElseThrow(), NEAR_THREAT).orElse(null);
    Idea better = Idea.of(game, point, allowed, prepares);
    return played == null ? better : better.apartFrom(played);
  }

  private Note note(
      Verdict verdict,
      @Nullable Idea idea,
      @Nullable Fault fault,
      @Nullable ForcedWin missed,
      @Nullable Idea better,
      List<Point> refutation) {
    int winIn = after.isLost() ? after.plies() + 1 : 0;
    return new Note(
        game.moveCount() + 1,
        move,
        verdict,
        idea,
        winIn,
        before.isLost()
            ? Note.Outlook.LOST
            : before.isHopeless() ? Note.Outlook.HOPELESS : Note.Outlook.OPEN,
        cost(),
        fault,
        missed,
        better,
        refutation,
        List.of());
  }
}
