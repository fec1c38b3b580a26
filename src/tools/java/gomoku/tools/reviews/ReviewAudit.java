package gomoku.tools.reviews;

import gomoku.coach.Fault;
import gomoku.coach.Idea;
import gomoku.coach.Names;
import gomoku.coach.Note;
import gomoku.coach.Review;
import gomoku.coach.Reviewer;
import gomoku.engine.Engine;
import gomoku.engine.Limits;
import gomoku.engine.Opponent;
import gomoku.engine.Skill;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Opening;
import gomoku.rules.OpeningRule;
import gomoku.rules.OpeningRules;
import gomoku.rules.Outcome;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.terminal.ProgressBars;
import gomoku.ui.words.ReviewWords;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import me.tongfei.progressbar.ProgressBar;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Reviews games between levels 4 to 6, checks the words, and tests each turning point. */
@Command(name = "check-reviews", description = "Tests reviews with a search ten times as long.")
public final class ReviewAudit implements Callable<Integer> {
  private static final Limits TEN_TIMES = Limits.NONE.withNodes(10 * Reviewer.DEEP_NODES);
  private static final ReviewWords WORDS = new ReviewWords(Names.STONES);

  /** Every fourth game has one of these. */
  private static final List<String> OPENINGS =
      List.of("swap2", "taraguchi10", "pro", "swap2", "soosyrv8");

  @Spec private CommandSpec spec;

  @Option(names = "--games", description = "How many decided games (default: ${DEFAULT-VALUE}).")
  private int games = 50;

  @Option(names = "--seed", description = "The first game's seed (default: ${DEFAULT-VALUE}).")
  private long seed = 1;

  @Option(names = "--verbose", description = "Print each game and the reason for each fault.")
  private boolean verbose;

  private final Engine engine = new Engine();
  private int held;
  private int faults;
  private int explained;
  private int atFirstAnswer;
  private int complaints;
  private int withOpenings;

  @Override
  public Integer call() {
    Stream<Opening> decided =
        LongStream.iterate(seed, next -> next + 1)
            .mapToObj(this::play)
            .filter(game -> game.game().outcome().map(Outcome::winner).isPresent());
    try (ProgressBar bar = ProgressBars.start("Games", games)) {
      decided
          .limit(games)
          .forEach(
              game -> {
                audit(game);
                bar.step();
              });
    }
    say("The better move held at %d of %d turning points.".formatted(held, games));
    say(
        "%d games had an opening rule. In %d the turning point was o's first move."
            .formatted(withOpenings, atFirstAnswer));
    say(
        "%d sentences named a hidden point, credited the wrong player or blamed a best move."
            .formatted(complaints));
    say(
        "%d of %d faults had a legal refutation and a named threat or chance."
            .formatted(explained, faults));
    return complaints == 0 && held >= 0.95 * games && atFirstAnswer <= games / 20 ? 0 : 1;
  }

  private Opening play(long gameSeed) {
    Random random = new Random(new SplittableRandom(gameSeed).nextLong());
    List<Opponent> players =
        random.ints(2, 4, 7).boxed().toList().stream()
            .map(level -> new Opponent(new Skill.Level(level), random.nextLong()))
            .toList();
    OpeningRule rule =
        gameSeed % 4 == 0
            ? OpeningRules.named(OPENINGS.get(Math.floorMod(gameSeed / 4, OPENINGS.size())))
                .orElseThrow()
            : OpeningRules.NONE;
    return ReviewChecks.play(
        engine,
        Opening.start(rule, 15, rule.isForRenju() ? Rule.RENJU : Rule.FREESTYLE),
        players,
        1000);
  }

  private void audit(Opening opening) {
    Game game = opening.game();
    engine.clear();
    Review review = Review.of(engine, opening, done -> {});
    List<String> wrong = ReviewChecks.complaints(opening, review);
    wrong.forEach(this::say);
    complaints += wrong.size();
    withOpenings += opening.history().isEmpty() ? 0 : 1;
    atFirstAnswer += review.turningPoint().filter(note -> note.number() == 2).isPresent() ? 1 : 0;
    boolean holds =
        review
            .turningPoint()
            .or(review::lostInOpening)
            .filter(note -> holds(game, note))
            .isPresent();
    held += holds ? 1 : 0;
    if (verbose || !holds) {
      String moves = game.moves().stream().map(Move::toString).collect(Collectors.joining(" "));
      say(
          "%s at %s: %s %s"
              .formatted(
                  holds ? "Held" : "Did not hold",
                  review.turningPoint().map(Note::number).orElse(0),
                  opening.rule().id(),
                  moves));
    }
    for (Note note : review.faults().stream().filter(it -> it.opening().isEmpty()).toList()) {
      faults++;
      explained += isLegal(game, note) && namesTheStake(note) ? 1 : 0;
      if (verbose) {
        say("  " + note.number() + " " + WORDS.comment(review, note));
      }
    }
  }

  /** A move that holds also shows that the game was not lost before it. */
  private boolean holds(Game game, Note turn) {
    engine.clear();
    if (!turn.opening().isEmpty()) {
      return holdsInOpening(game, turn);
    }
    Idea better = turn.better();
    if (better == null) {
      return false;
    }
    Game after = game.rewind(turn.number() - 1).play(better.point()).orElseThrow();
    Integer winIn = after.isOver() ? null : engine.analyze(after, TEN_TIMES).best().winIn();
    return winIn == null || winIn < 0;
  }

  /** The other side must not lose; and after another stone, neither side may be proved to win. */
  private boolean holdsInOpening(Game game, Note turn) {
    Idea better = turn.better();
    if (turn.wrongSide().isPresent() || better == null) {
      Game position = game.rewind(turn.number());
      Integer winIn = engine.analyze(position, TEN_TIMES).best().winIn();
      return winIn == null
          || (winIn > 0) == (position.toMove() == turn.wrongSide().orElseThrow().favoured());
    }
    Game after = game.rewind(turn.number() - 1).play(better.point()).orElseThrow();
    return engine.analyze(after, TEN_TIMES).best().winIn() == null;
  }

  private static boolean isLegal(Game game, Note note) {
    Game at = game.rewind(note.number());
    for (Point point : note.refutation()) {
      if (!(at.play(point) instanceof Game next)) {
        return false;
      }
      at = next;
    }
    return !note.refutation().isEmpty();
  }

  /** Lost ground counts only if the reply or the better move is said to do something. */
  private static boolean namesTheStake(Note note) {
    return !(note.fault() instanceof Fault.LostGround lost)
        || Stream.of(lost.reply(), lost.attack(), note.better())
            .anyMatch(idea -> idea != null && !idea.purposes().isEmpty());
  }

  private void say(String line) {
    spec.commandLine().getOut().println(line);
  }
}
