package gomoku.ui;

import gomoku.coach.ForcedWin;
import gomoku.coach.Lesson;
import gomoku.coach.Note;
import gomoku.coach.Puzzle;
import gomoku.coach.PuzzleTheme;
import gomoku.coach.Puzzles;
import gomoku.coach.Review;
import gomoku.rating.Rating;
import gomoku.rules.Stone;
import gomoku.store.Practice;
import gomoku.store.Progress;
import gomoku.ui.command.CommandException;
import gomoku.ui.command.TypedText;
import gomoku.ui.words.LessonWords;
import java.time.LocalDate;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Picks one player's puzzles and lessons, and keeps their results. */
public record Training(Player player) {
  /** Beginners lose by failing to defend, so one puzzle in so many is a defence. */
  private static final int DEFENCE_EVERY = 3;

  /** A puzzle's rating is an estimate, and is given this much doubt. */
  private static final int PUZZLE_DEVIATION = 100;

  /** The shipped puzzles, and then the player's own. */
  public List<Puzzle> puzzles() {
    Stream<Puzzle> own =
        player.store().progress().ownPuzzles().stream()
            .map(it -> Puzzle.own(it.id(), it.game(), it.winIn()));
    return Stream.concat(Puzzles.shipped().stream(), own).toList();
  }

  public Set<Integer> solved() {
    return player.store().progress().solved();
  }

  public Practice practice() {
    return player.store().practice();
  }

  /** Reads an id, a kind, a theme, {@code daily} or {@code rush}; nothing means any. */
  public PuzzleChoice choice(String text) throws CommandException {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "" -> PuzzleChoice.ANY;
      case "daily" -> PuzzleChoice.of(PuzzleChoice.Mode.DAILY);
      case "rush" -> PuzzleChoice.of(PuzzleChoice.Mode.RUSH);
      case "win" -> PuzzleChoice.of(Puzzle.Kind.WIN);
      case "defend" -> PuzzleChoice.of(Puzzle.Kind.DEFEND);
      default -> {
        PuzzleTheme theme = PuzzleTheme.parse(text).orElse(null);
        yield theme != null ? PuzzleChoice.of(theme) : PuzzleChoice.of(puzzle(text));
      }
    };
  }

  private Puzzle puzzle(String id) throws CommandException {
    List<Puzzle> shipped = Puzzles.shipped();
    String cure =
        id.matches("-?\\d+")
            ? "They run from 1 to %d and from %d to %d, and your own from %d."
                .formatted(
                    Puzzle.FIRST_OWN - 1,
                    Puzzle.LAST_OWN + 1,
                    shipped.get(shipped.size() - 1).id(),
                    Puzzle.FIRST_OWN)
            : "Give a number, win, defend, daily, rush, or a theme such as four-three.";
    return puzzles().stream()
        .filter(puzzle -> String.valueOf(puzzle.id()).equals(id))
        .findFirst()
        .orElseThrow(
            () -> new CommandException("There is no puzzle " + TypedText.quoted(id) + ". " + cure));
  }

  /**
   * A failed puzzle that is due, or else a win that the player missed, or else the unsolved one
   * nearest their rating.
   *
   * @param seen ids to pass over while there are others
   */
  public Puzzle next(PuzzleChoice choice, Set<Integer> seen) {
    Practice practice = practice();
    Set<Integer> solved = solved();
    Set<Integer> failed = practice.failed();
    List<Integer> due = practice.dueAgain();
    List<Puzzle> all = puzzles().stream().filter(choice::allows).toList();
    List<Puzzle> unseen = all.stream().filter(it -> !seen.contains(it.id())).toList();
    List<Puzzle> fresh =
        unseen.stream()
            .filter(it -> !solved.contains(it.id()) && !failed.contains(it.id()))
            .toList();
    Puzzle.Kind kind =
        practice.tried() % DEFENCE_EVERY == DEFENCE_EVERY - 1
            ? Puzzle.Kind.DEFEND
            : Puzzle.Kind.WIN;
    int rating = practice.rating().rounded();
    return unseen.stream()
        .filter(it -> due.contains(it.id()))
        .min(Comparator.comparingInt(it -> due.indexOf(it.id())))
        .or(() -> fresh.stream().filter(Puzzle::isOwn).findFirst())
        .or(() -> Puzzles.nearest(fresh.stream().filter(it -> it.kind() == kind), rating))
        .or(() -> Puzzles.nearest(fresh.stream(), rating))
        .or(() -> Puzzles.nearest(unseen.stream(), rating))
        .orElse(all.get(0));
  }

  public Puzzle daily() {
    return Puzzles.daily(player.ticker().today());
  }

  public int streak() {
    return practice().streak(player.ticker().today());
  }

  /** Counts the first result of a visit to a puzzle. Only a puzzle never met before is rated. */
  public void recordResult(Puzzle puzzle, boolean unaided) {
    boolean rated =
        !puzzle.isOwn()
            && !solved().contains(puzzle.id())
            && !practice().failed().contains(puzzle.id());
    Rating strength = Rating.of(puzzle.rating(), PUZZLE_DEVIATION);
    player
        .store()
        .updatePractice(
            old ->
                (rated ? old.withRating(old.rating().after(strength, unaided ? 1 : 0)) : old)
                    .withTried(puzzle.id(), unaided));
  }

  public void recordSolved(Puzzle puzzle) {
    player.store().update(progress -> progress.withSolved(puzzle.id()));
    LocalDate today = player.ticker().today();
    if (puzzle.id() == daily().id()) {
      player.store().updatePractice(old -> old.withDailySolved(today));
    }
  }

  /** Keeps what a finished review shows of the player: the wins they missed, and why they lost. */
  public void recordReview(Review review, Stone mine) {
    for (ForcedWin missed : review.missedWins(mine)) {
      player
          .store()
          .update(
              old -> hasRoom(old) ? old.withOwnPuzzle(missed.from(), missed.line().size()) : old);
    }
    losingMove(review, mine)
        .flatMap(Note::theme)
        .ifPresent(
            theme -> {
              int game = review.retry().orElseThrow().moves().toString().hashCode();
              player.store().updatePractice(old -> old.withLoss(game, theme.toString()));
            });
  }

  /** Whether the next of the player's own ids would still be clear of the shipped ones. */
  private static boolean hasRoom(Progress progress) {
    return progress.ownPuzzles().stream().allMatch(own -> own.id() < Puzzle.LAST_OWN);
  }

  /** The turning point, if it was this side's. With no side, anybody's. */
  public static Optional<Note> losingMove(Review review, @Nullable Stone side) {
    return review.turningPoint().filter(note -> side == null || note.move().side() == side);
  }

  /** What the recent losses have most in common; of equals, the latest. */
  public Optional<PuzzleTheme> weakness() {
    List<String> losses = practice().losses();
    return losses.stream()
        .max(
            Comparator.comparingInt((String it) -> Collections.frequency(losses, it))
                .thenComparingInt(losses::lastIndexOf))
        .flatMap(PuzzleTheme::parse);
  }

  public Optional<Lesson> lessonOn(Note note) {
    return Lesson.toStudy(note, practice().lessons());
  }

  public String recommendation() {
    return weakness()
        .map(
            theme -> LessonWords.recommendation(theme, Lesson.toStudy(theme, practice().lessons())))
        .orElse("");
  }

  /** The lesson whose number was typed or, if none was, the first that is not done. */
  public Lesson lesson(String number) throws CommandException {
    Set<String> done = practice().lessons();
    return number.isEmpty()
        ? Lesson.ALL.stream()
            .filter(it -> !done.contains(it.id()))
            .findFirst()
            .orElse(Lesson.ALL.get(0))
        : Lesson.ALL.get(TypedText.number(number, 1, Lesson.ALL.size(), "The lesson") - 1);
  }
}
