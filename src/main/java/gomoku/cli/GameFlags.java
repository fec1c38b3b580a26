package gomoku.cli;

import gomoku.engine.Skill;
import gomoku.match.Terms;
import gomoku.rules.Rule;
import gomoku.store.StoreException;
import gomoku.ui.Flags;
import gomoku.ui.Matches;
import gomoku.ui.Opened;
import gomoku.ui.Player;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The flags of a game, for local and remote play alike. None of them touches the host. */
final class GameFlags {
  @Option(
      names = "--size",
      paramLabel = "N",
      converter = Range.Size.class,
      description = "Points along one side: 5 to 19 (default: 15).")
  private @Nullable Integer size;

  @Mixin private final SkillFlags opponent = new SkillFlags();

  @Option(
      names = "--ai-time",
      paramLabel = "MS",
      converter = Range.Millis.class,
      description = "The cap on one move of the computer's (default: 3000).")
  private @Nullable Integer millis;

  @Option(
      names = "--first",
      paramLabel = "WHO",
      converter = FirstName.class,
      description = "Who holds x and begins: human (default), ai or random.")
  private Terms.@Nullable First first;

  @Option(names = "--two-players", description = "Two people at one keyboard.")
  private boolean twoPlayers;

  @Option(
      names = "--rule",
      paramLabel = "RULE",
      description =
          "freestyle (five or more; default), standard (exactly five), renju, caro or caro6.")
  private @Nullable Rule rule;

  @Option(names = "--swap2", description = "Open with Swap2, which evens the sides.")
  private boolean swap2;

  @Option(names = "--continue", description = "Go on with the newest unfinished game.")
  private boolean resume;

  @Option(names = "--seed", paramLabel = "N", description = "Make the computer's play repeatable.")
  private @Nullable Long seed;

  @Mixin private final DisplayFlags display = new DisplayFlags();

  static final class FirstName implements ITypeConverter<Terms.First> {
    @Override
    public Terms.First convert(String text) {
      return Parsing.oneOf(Terms.First.values(), text);
    }
  }

  /** Refuses flags that contradict each other. */
  void check(CommandLine command) {
    opponent.check(command);
    Skill skill = opponent.skill();
    if (twoPlayers && (skill != null || first == Terms.First.AI)) {
      String other =
          skill == null ? "--first ai" : skill instanceof Skill.Level ? "--level" : "--ai-depth";
      throw new ParameterException(
          command, "--two-players has no computer, so it cannot go with " + other + ".");
    }
  }

  Flags flags() {
    Long cap = millis == null ? null : Long.valueOf(millis);
    return new Flags(
        size, rule, swap2, opponent.skill(), twoPlayers, first, cap, seed, display.noMouse());
  }

  boolean isPlain() {
    return display.isPlain();
  }

  boolean resumes() {
    return resume;
  }

  /** Returns the game that these flags start at once; empty if they leave it to the menu. */
  Optional<Opened> game(Player player) throws StoreException {
    Matches matches = player.matches().fromFlags();
    if (resume) {
      return Optional.of(matches.resumeLatest());
    }
    return flags().describeAGame()
        ? Optional.of(new Opened(matches.start(flags().terms()), List.of()))
        : Optional.empty();
  }
}
