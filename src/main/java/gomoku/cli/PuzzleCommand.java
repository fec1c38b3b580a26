package gomoku.cli;

import gomoku.coach.Puzzle;
import gomoku.match.Terms;
import gomoku.rules.Stone;
import gomoku.ui.Coaching;
import gomoku.ui.Flags;
import gomoku.ui.Player;
import gomoku.ui.command.CommandException;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** {@code gomoku puzzle}: plays puzzles, or lists them. */
@Command(
    name = "puzzle",
    description = "Solve puzzles: find the forced win.",
    footerHeading = "%nExamples:%n",
    footer = {"  gomoku puzzle", "  gomoku puzzle 42", "  gomoku puzzle --list --format json"})
final class PuzzleCommand extends Subcommand implements Callable<Integer> {

  @Parameters(
      arity = "0..1",
      paramLabel = "ID",
      description = "The puzzle to start with (default: the first unsolved one).")
  private @Nullable String id;

  @Option(names = "--list", description = "Print the puzzles, and play none.")
  private boolean list;

  @Mixin private FormatOption format;

  @Mixin private final DisplayFlags display = new DisplayFlags();

  @Override
  public Integer call() throws IOException {
    if (format.isJson() && !list) {
      throw new ParameterException(commandLine(), "--format json needs --list.");
    }
    Flags flags = new Flags(Terms.DEFAULT, Set.of(), null, null, 1, display.noMouse());
    try (LocalPlay play = new LocalPlay(flags, 1)) {
      Player player = play.player();
      Coaching coaching = new Coaching(player);
      Puzzle first = find(coaching, id == null ? "" : id);
      if (list) {
        print(id == null ? coaching.puzzles() : List.of(first), coaching.solved());
        player.store().takeNotices().forEach(err()::println);
      } else {
        play.run(display.isPlain(), front -> front.solve(first));
      }
    }
    return 0;
  }

  private Puzzle find(Coaching coaching, String wanted) {
    try {
      return coaching.puzzle(wanted);
    } catch (CommandException unknown) {
      throw new ParameterException(commandLine(), unknown.getMessage(), unknown);
    }
  }

  private void print(List<Puzzle> puzzles, Set<Integer> solved) {
    if (format.isJson()) {
      out().println(new Json().put("puzzles", puzzles.stream().map(PuzzleCommand::json).toList()));
    } else {
      puzzles.forEach(puzzle -> out().println(puzzle.summary(solved.contains(puzzle.id()))));
    }
  }

  private static Json json(Puzzle puzzle) {
    Json json =
        new Json()
            .put("id", puzzle.id())
            .put("size", puzzle.game().size())
            .put("rule", puzzle.game().rule())
            .put("moves", puzzle.game().moves())
            .put("winIn", puzzle.winIn());
    // A player's own game may have begun from setup stones, which no list of moves can give.
    return puzzle.isOwn()
        ? json.put("x", puzzle.game().board().stones(Stone.X))
            .put("o", puzzle.game().board().stones(Stone.O))
            .put("toMove", puzzle.game().toMove())
        : json;
  }
}
