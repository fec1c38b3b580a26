package gomoku.rules;

import gomoku.rules.Outcome.Ending;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A game under an {@link OpeningRule}: its stones, and the decisions that say who holds them and
 * who acts next. It goes on through ordinary play, to the end. Every change gives a new value.
 */
public final class Opening {
  private static final int STONES_BEFORE_A_PASS = 6;

  private final OpeningRule rule;
  private final Game game;
  private final List<Done> history;

  /** A step of the opening, and what the player did. */
  public record Done(Step step, Decision decision) {
    /** Returns whether it put a stone on the board. */
    public boolean laidStone() {
      return laysStone(step);
    }
  }

  private Opening(OpeningRule rule, Game game, List<Done> history) {
    this.rule = rule;
    this.game = game;
    this.history = List.copyOf(history);
  }

  /** Begins on an empty board. */
  public static Opening start(OpeningRule rule, int size, Rule gameRule) {
    return new Opening(rule, Game.start(size, gameRule), List.of());
  }

  /** Takes any game as one without an opening rule, in which the opener holds x. */
  public static Opening none(Game game) {
    return new Opening(OpeningRules.NONE, game, List.of());
  }

  /** Rebuilds an opening from its game and its {@link #choices}; empty if they do not fit. */
  public static Optional<Opening> replay(OpeningRule rule, Game game, List<Decision> choices) {
    Opening opening = new Opening(rule, game.rewind(0), List.of());
    Iterator<Decision> unused = choices.iterator();
    while (!opening.isSettled()) {
      int laid = opening.game.moveCount();
      boolean stoneIsDue = laysStone(opening.step());
      if (stoneIsDue ? laid == game.moveCount() : !unused.hasNext()) {
        break;
      }
      Decision next =
          stoneIsDue
              ? game.rewind(laid + 1).lastMove().map(Move::point).map(Decision.At::new).orElse(null)
              : unused.next();
      if (next == null || opening.refusal(next).isPresent()) {
        return Optional.empty();
      }
      opening = opening.after(next);
    }
    boolean allStonesFit = opening.isSettled() || opening.game.moveCount() == game.moveCount();
    return allStonesFit && !unused.hasNext() ? Optional.of(opening.with(game)) : Optional.empty();
  }

  /** Returns the opening rule. */
  public OpeningRule rule() {
    return rule;
  }

  /** Returns the stones, the moves and the outcome. */
  public Game game() {
    return game;
  }

  /** Returns the steps of the opening that are done, first to last. Ordinary moves are not. */
  public List<Done> history() {
    return history;
  }

  /** Returns the decisions that laid no stone, and so cannot be read from the game's moves. */
  public List<Decision> choices() {
    return history.stream().filter(done -> !done.laidStone()).map(Done::decision).toList();
  }

  /** Returns the points on offer, until one of them is kept. */
  public List<Point> offers() {
    return history.stream().anyMatch(done -> done.step() instanceof Step.Keep)
        ? List.of()
        : offersNotKept();
  }

  /** Returns the points that were offered and not kept; while on offer, all of them. */
  public List<Point> offersNotKept() {
    List<Point> offers = new ArrayList<>();
    for (Done done : history) {
      if (done.decision() instanceof Decision.At at && done.step() instanceof Step.Offer) {
        offers.add(at.point());
      } else if (done.decision() instanceof Decision.At at && done.step() instanceof Step.Keep) {
        offers.remove(at.point());
      }
    }
    return List.copyOf(offers);
  }

  /** Returns the count that a player last named, if any did. */
  public OptionalInt count() {
    OptionalInt count = OptionalInt.empty();
    for (Done done : history) {
      count =
          done.decision() instanceof Decision.Count named ? OptionalInt.of(named.count()) : count;
    }
    return count;
  }

  /** Returns who holds a side for now. The opener holds x until someone picks a side. */
  public Role holder(Stone side) {
    Role x = Role.OPENER;
    for (Done done : history) {
      if (done.decision() instanceof Decision.Side taken) {
        x = taken.side() == Stone.X ? done.step().by() : done.step().by().other();
      }
    }
    return side == Stone.X ? x : x.other();
  }

  /** Returns false while the rule has yet to let anyone pick a side. */
  public boolean areSidesDealt() {
    return !rule.swapsSides() || choices().stream().anyMatch(Decision.Side.class::isInstance);
  }

  /** Returns whether someone is yet to pick a side, so that it pays to keep the position even. */
  public boolean isSwapToCome() {
    for (Opening ahead = this; !ahead.isSettled() && !ahead.game.isOver(); ) {
      Step step = ahead.step();
      if (step instanceof Step.Choose choose
          && choose.options().contains(new Decision.Side(Stone.X))) {
        return true;
      }
      ahead = ahead.after(ahead.legalDecisions().findFirst().orElseThrow());
    }
    return false;
  }

  /** Returns all that the player to act may do, but for a pass. */
  public Stream<Decision> legalDecisions() {
    Stream<Decision> candidates =
        step() instanceof Step.Choose choose
            ? choose.options().stream()
            : game.board().emptyPoints().stream().map(Decision.At::new);
    return candidates.filter(decision -> refusal(decision).isEmpty());
  }

  /** Returns whether the opening is over, and play is ordinary. */
  public boolean isSettled() {
    return rule.next(this).isEmpty();
  }

  /** Returns what is due; once the game is over, what would have been. */
  public Step step() {
    return rule.next(this)
        .orElseGet(() -> new Step.Lay(holder(game.toMove()), Area.ANYWHERE, game.moveCount() + 1));
  }

  /** Returns why a decision may not be made now, if it may not. */
  public Optional<OpeningRefusal> refusal(Decision decision) {
    if (game.isOver()) {
      return Optional.of(new OpeningRefusal.Illegal(new Refusal.GameOver()));
    }
    if (decision instanceof Decision.At at) {
      return Optional.ofNullable(refusal(at.point()));
    }
    if (decision instanceof Decision.Pass) {
      int stones = game.size() * game.size() - game.board().emptyPoints().size();
      boolean allowed = game.rule() == Rule.RENJU && isSettled() && stones >= STONES_BEFORE_A_PASS;
      return allowed ? Optional.empty() : Optional.of(OpeningRefusal.Mismatch.NO_PASS);
    }
    return step() instanceof Step.Choose choose && choose.options().contains(decision)
        ? Optional.empty()
        : Optional.of(OpeningRefusal.Mismatch.NOT_AN_OPTION);
  }

  /**
   * Returns the state after a decision by the player who has to act. Two passes in a row draw.
   *
   * @throws IllegalArgumentException if there is a {@link #refusal(Decision)}
   */
  public Opening after(Decision decision) {
    Optional<OpeningRefusal> refusal = refusal(decision);
    if (refusal.isPresent()) {
      throw new IllegalArgumentException(decision + " is refused: " + refusal.get());
    }
    if (decision instanceof Decision.Pass) {
      Game passed = game.pass().orElseThrow();
      return with(
          endsWithTwoPasses(passed) ? passed.end(null, Ending.AGREEMENT).orElseThrow() : passed);
    }
    Step step = step();
    List<Done> done = new ArrayList<>(history);
    if (!isSettled()) {
      done.add(new Done(step, decision));
    }
    boolean lays = laysStone(step);
    return new Opening(
        rule,
        lays && decision instanceof Decision.At at ? game.play(at.point()).orElseThrow() : game,
        done);
  }

  /** Returns the same decisions with the game as it is after a pass, or an end off the board. */
  public Opening with(Game later) {
    return new Opening(rule, later, history);
  }

  /** Returns whether the game has ended because both players passed. */
  public boolean isDrawnByPasses() {
    return game.outcome().filter(end -> end.winner() == null).isPresent()
        && endsWithTwoPasses(game);
  }

  /** Returns the state before the latest decision, pass or end off the board, if there was one. */
  public Optional<Opening> previous() {
    if (game.isOver() && !game.reopen().isOver() && !isDrawnByPasses()) {
      return Optional.of(with(game.reopen()));
    }
    int moves = game.moveCount();
    if (moves > history.stream().filter(Done::laidStone).count()) {
      return Optional.of(with(game.rewind(moves - 1)));
    }
    if (history.isEmpty()) {
      return Optional.empty();
    }
    int last = history.size() - 1;
    Game before = history.get(last).laidStone() ? game.rewind(moves - 1) : game;
    return Optional.of(new Opening(rule, before, history.subList(0, last)));
  }

  /**
   * Returns the state on another line from the same start, with no more of the choices than its
   * stones need. A line that breaks the opening rule goes on without one.
   */
  public Opening along(Game line) {
    List<Decision> choices = choices();
    return IntStream.rangeClosed(0, choices.size())
        .mapToObj(count -> replay(rule, line, choices.subList(0, count)))
        .flatMap(Optional::stream)
        .findFirst()
        .orElseGet(() -> none(line));
  }

  private @Nullable OpeningRefusal refusal(Point point) {
    Step step = step();
    if (step instanceof Step.Choose) {
      return OpeningRefusal.Mismatch.CHOICE_DUE;
    }
    if (step instanceof Step.Lay lay
        && game.board().isEmpty(point)
        && !lay.area().contains(game.board(), point)) {
      return new OpeningRefusal.OutsideArea(point, lay.area());
    }
    if (game.play(point) instanceof Refusal illegal) {
      return new OpeningRefusal.Illegal(illegal);
    }
    if (step instanceof Step.Keep) {
      return offers().contains(point) ? null : OpeningRefusal.Mismatch.NOT_OFFERED;
    }
    if (step instanceof Step.Lay) {
      return null;
    }
    return offers().contains(point)
        ? OpeningRefusal.Mismatch.ALREADY_OFFERED
        : new StoneSymmetries(game.board())
            .sameMove(point, offers())
            .map(twin -> new OpeningRefusal.Mirrors(point, twin))
            .orElse(null);
  }

  private static boolean endsWithTwoPasses(Game game) {
    int moves = game.moveCount();
    return moves >= 2 && game.rewind(moves - 2).board().equals(game.board());
  }

  private static boolean laysStone(Step step) {
    return step instanceof Step.Lay || step instanceof Step.Keep;
  }
}
