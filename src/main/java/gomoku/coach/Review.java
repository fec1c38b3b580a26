package gomoku.coach;

import gomoku.engine.Engine;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Outcome;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A game with every move judged, and the move on which it turned. */
public final class Review {
  private final Game game;
  private final Names names;
  private final List<Standing> standings;
  private final List<Note> notes;
  private final List<Point> forcedWin;

  /**
   * The judgement of one move.
   *
   * @param number counted from 1
   * @param better null when no better move was found
   */
  public record Note(
      int number, Move move, Verdict verdict, @Nullable Point better, String reason) {}

  Review(Game game, Names names, List<Standing> standings, List<Point> forcedWin) {
    this.game = game;
    this.names = names;
    this.standings = List.copyOf(standings);
    this.forcedWin = List.copyOf(forcedWin);
    List<Note> judged = new ArrayList<>();
    for (Move move : game.moves()) {
      int count = judged.size();
      Standing before = standings.get(count);
      judged.add(
          new Judge(game.rewind(count), move, before, standings.get(count + 1), names).note());
    }
    notes = List.copyOf(judged);
  }

  /**
   * Reviews a game, finished or not, which takes a few seconds.
   *
   * @param stop cuts the searches short, and so makes the verdicts worthless
   * @param progress told how many positions are done, of one more than the game has moves
   */
  public static Review of(
      Engine engine, Game game, Names names, BooleanSupplier stop, IntConsumer progress) {
    Reviewer reviewer = new Reviewer(game, names);
    while (reviewer.done() < reviewer.total()) {
      progress.accept(reviewer.step(engine, stop));
    }
    return reviewer.finish(engine, stop);
  }

  /** Returns the game. */
  public Game game() {
    return game;
  }

  /** Returns what the sides are called. */
  public Names names() {
    return names;
  }

  /** Returns a note for each move, in order. */
  public List<Note> notes() {
    return notes;
  }

  /** Returns the notes on mistakes and blunders. */
  public List<Note> faults() {
    return notes.stream().filter(note -> note.verdict().isFault()).toList();
  }

  /** Returns the stones of the three or four that a move ignored, if it did. */
  public List<Point> ignoredStones(Note note) {
    return Effect.ofLast(game.rewind(note.number()))
        .flatMap(Effect::ignored)
        .map(Threat::stones)
        .orElse(List.of());
  }

  /** Returns x's expected result, from 0 to 1, at the start and after each move. */
  public List<Double> chances() {
    return IntStream.range(0, standings.size())
        .mapToObj(
            count -> {
              double chance = standings.get(count).chance();
              return game.rewind(count).toMove() == Stone.X ? chance : 1 - chance;
            })
        .toList();
  }

  /** Returns the loser's move that last turned a game not yet lost into a lost one. */
  public Optional<Note> turningPoint() {
    Stone loser = loser();
    return notes.stream()
        .filter(note -> note.move().side() == loser)
        .filter(note -> !before(note).isLost() && standings.get(note.number()).isWon())
        .reduce((earlier, later) -> later);
  }

  /** In an unfinished game, the loser is the side that is proved to lose. */
  private @Nullable Stone loser() {
    if (game.isOver()) {
      return game.outcome().map(Outcome::winner).map(Stone::opponent).orElse(null);
    }
    Standing last = standings.get(game.moveCount());
    if (last.isWon()) {
      return game.toMove().opponent();
    }
    return last.isLost() ? game.toMove() : null;
  }

  /** Returns the forced win after the turning point, up to the five; empty if there is none. */
  public List<Point> forcedWin() {
    return forcedWin;
  }

  /** Returns the game just before the turning point. */
  public Optional<Game> retry() {
    return turningPoint().map(note -> game.rewind(note.number() - 1));
  }

  /** Returns where the game turned and why, in a sentence or two. */
  public String summary() {
    return turningPoint()
        .map(note -> "Move " + note.number() + ": " + note.reason())
        .orElse(
            loser() == null
                ? "No move decided this game."
                : "No single move was proved to have lost this game.");
  }

  /** Returns what the better move would have done, or nothing if a note has none. */
  public String advice(Note note) {
    Point better = note.better();
    return better == null
        ? ""
        : "Better: " + Effect.of(game.rewind(note.number() - 1), better).sentence(names);
  }

  /** Returns what the last move of a line of play does, such as one step of the forced win. */
  public String describe(Game line) {
    return Effect.ofLast(line).map(effect -> effect.sentence(names)).orElse("");
  }

  /** Returns the forced wins that a side passed over, as puzzles with the id 0. */
  public List<Puzzle> missedWins(Stone side) {
    List<Puzzle> missed = new ArrayList<>();
    boolean justMissed = false;
    for (Note note : notes) {
      if (note.move().side() == side) {
        Standing before = before(note);
        boolean misses = before.isWon() && note.verdict().isFault();
        // A win that is missed several moves running is one puzzle.
        if (misses && !justMissed && before.plies() <= Puzzle.LONGEST_OWN) {
          missed.add(new Puzzle(0, game.rewind(note.number() - 1), before.plies()));
        }
        justMissed = misses && (justMissed || before.plies() <= Puzzle.LONGEST_OWN);
      }
    }
    return missed;
  }

  /** Returns the whole review as lines of plain text. */
  public List<String> report() {
    return Report.lines(this);
  }

  private Standing before(Note note) {
    return standings.get(note.number() - 1);
  }
}
