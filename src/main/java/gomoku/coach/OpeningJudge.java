package gomoku.coach;

import gomoku.coach.OpeningNote.Aim;
import gomoku.engine.Limits;
import gomoku.rules.Decision;
import gomoku.rules.Game;
import gomoku.rules.Opening;
import gomoku.rules.Role;
import gomoku.rules.Step;
import gomoku.rules.Stone;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Judges the stones and choices of an opening rule, in which a player may lay either colour. */
record OpeningJudge(Analyst analyst, Opening whole) {
  private static final Limits QUICK = Limits.NONE.withNodes(1_500);

  /** How many other points are weighed for a more level position. */
  private static final int SAMPLES = 24;

  /** A position is lopsided once a side's chance is this far from a half. */
  private static final double LOPSIDED = 0.25;

  /** The note on one stone, with any choice of sides that followed it, given the later notes. */
  Note note(int number, Evaluation after, List<Note> later) {
    double forX = forX(whole.game().rewind(number), after);
    List<OpeningNote> notes = new ArrayList<>();
    Opening state = Opening.replay(whole.rule(), whole.game().rewind(0), List.of()).orElseThrow();
    for (Opening.Done done : whole.history()) {
      Opening next = state.after(done.decision());
      if (next.game().moveCount() == number) {
        if (done.step() instanceof Step.Keep) {
          notes.add(kept(state, done, forX));
        } else if (done.laidStone()) {
          notes.add(
              isLastChoice(next)
                  ? levelled(state, done, List.of(), forX)
                  : earlier(state, done, later, forX));
        } else if (done.decision() instanceof Decision.Side side && isLastChoice(state)) {
          notes.add(chosen(done, side.side(), forX));
        }
      }
      state = next;
    }
    return Note.inOpening(number, whole.game().moves().get(number - 1), notes);
  }

  /** Whether sides are about to be taken for good, with ordinary play to follow. */
  private static boolean isLastChoice(Opening state) {
    Decision x = new Decision.Side(Stone.X);
    return state.refusal(x).isEmpty() && state.after(x).isSettled();
  }

  /**
   * Where a player's later stones could not level the position, the fault may lie with this one.
   */
  private OpeningNote earlier(Opening before, Opening.Done done, List<Note> later, double forX) {
    int last = ((Step.Lay) done.step()).last();
    List<OpeningNote> run =
        later.stream().filter(it -> it.number() <= last).map(it -> it.opening().get(0)).toList();
    if (!run.isEmpty()
        && run.stream().allMatch(it -> it.verdict() == Verdict.GOOD)
        && run.get(run.size() - 1).aim() == Aim.LEVEL_POSITION) {
      OpeningNote judged =
          levelled(
              before,
              done,
              run.stream().map(OpeningNote::decision).toList(),
              run.get(run.size() - 1).forX());
      if (judged.verdict().isFault()) {
        return judged;
      }
    }
    return note(done, Aim.NOT_JUDGED, Verdict.GOOD, forX, null);
  }

  /** The chance is that of the position once the rest of the player's stones are laid too. */
  private OpeningNote levelled(
      Opening before, Opening.Done done, List<Decision> rest, double forX) {
    if (lean(forX) < LOPSIDED) {
      return note(done, Aim.LEVEL_POSITION, Verdict.BEST, forX, null);
    }
    List<Decision> legal = before.legalDecisions().filter(it -> !rest.contains(it)).toList();
    List<Decision> tried = new ArrayList<>();
    for (int index = 0; index < legal.size(); index += 1 + legal.size() / SAMPLES) {
      tried.add(legal.get(index));
    }
    // Where this stone's side is behind, only its best move will do.
    Optional.ofNullable(analyst.evaluate(before.game(), QUICK).best())
        .map(Decision.At::new)
        .filter(legal::contains)
        .ifPresent(tried::add);
    Decision best = least(tried, other -> lean(forX(before, other, rest, QUICK)));
    double gain = lean(forX) - lean(forX(before, best, rest, Reviewer.GLANCE));
    return judged(done, Aim.LEVEL_POSITION, forX, best, gain);
  }

  private OpeningNote kept(Opening before, Opening.Done done, double forX) {
    Decision best =
        least(before.legalDecisions().toList(), other -> forX(before, other, List.of(), QUICK));
    return judged(
        done, Aim.WORST_OFFER, forX, best, forX - forX(before, best, List.of(), Reviewer.GLANCE));
  }

  private OpeningNote chosen(Opening.Done done, Stone taken, double forX) {
    double chance = taken == Stone.X ? forX : 1 - forX;
    if (chance > 0.5 - LOPSIDED) {
      return note(done, Aim.BETTER_SIDE, chance >= 0.5 ? Verdict.BEST : Verdict.GOOD, forX, null);
    }
    Verdict verdict = chance == 0 ? Verdict.BLUNDER : Verdict.MISTAKE;
    return note(done, Aim.BETTER_SIDE, verdict, forX, new Decision.Side(taken.opponent()));
  }

  private OpeningNote judged(Opening.Done done, Aim aim, double forX, Decision best, double gain) {
    return gain < MoveJudge.MISTAKE_COSTS || best.equals(done.decision())
        ? note(done, aim, Verdict.GOOD, forX, null)
        : note(done, aim, Verdict.MISTAKE, forX, best);
  }

  private OpeningNote note(
      Opening.Done done, Aim aim, Verdict verdict, double forX, @Nullable Decision better) {
    Role role = done.step().by();
    Stone by = whole.holder(Stone.X) == role ? Stone.X : Stone.O;
    return new OpeningNote(role, by, done.decision(), aim, verdict, forX, better);
  }

  private double forX(Opening before, Decision stone, List<Decision> rest, Limits limits) {
    Opening state = before.after(stone);
    for (Decision next : rest) {
      state = state.after(next);
    }
    Game after = state.game();
    return forX(after, analyst.evaluate(after, limits));
  }

  private static double forX(Game game, Evaluation evaluation) {
    return game.toMove() == Stone.X ? evaluation.chance() : 1 - evaluation.chance();
  }

  private static double lean(double forX) {
    return Math.abs(forX - 0.5);
  }

  /** Weighs each once, since each weighing is a search. */
  private static Decision least(List<Decision> options, ToDoubleFunction<Decision> weight) {
    List<Double> weights = options.stream().map(weight::applyAsDouble).toList();
    return options.get(weights.indexOf(Collections.min(weights)));
  }
}
