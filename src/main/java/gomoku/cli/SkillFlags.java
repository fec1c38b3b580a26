package gomoku.cli;

import gomoku.engine.Skill;
import gomoku.ui.TermField;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The three ways to say how well the computer plays, in a game or under a manager. */
final class SkillFlags {
  @Option(
      names = "--level",
      paramLabel = "N",
      description = "The opponent: 1, the easiest, to 8 (default: 3 in a game, 8 as an engine).")
  private @Nullable String level;

  @Option(
      names = "--rating",
      paramLabel = "N",
      description = "Instead of a level: a strength of 600 to 2600, or in a game 'mine'.")
  private @Nullable String rating;

  @Option(
      names = "--ai-depth",
      paramLabel = "N",
      description = "Instead of a level: full skill, 1 to 30 plies deep.")
  private @Nullable String depth;

  private @Nullable Skill skill;

  void check(CommandLine command) {
    if (level != null && depth != null) {
      throw new ParameterException(command, "Give --level or --ai-depth, not both.");
    }
    if (rating != null && (level != null || depth != null)) {
      throw new ParameterException(
          command,
          "Give --rating or " + (level != null ? "--level" : "--ai-depth") + ", not both.");
    }
    if (level != null) {
      skill = Parsing.terms(command, Map.of(TermField.LEVEL, level)).skill();
    } else if (rating != null) {
      skill = Parsing.terms(command, Map.of(TermField.RATING, rating)).skill();
    } else if (depth != null) {
      skill = Parsing.terms(command, Map.of(TermField.DEPTH, depth)).skill();
    }
  }

  /** The flag that was given, if any was. */
  String flag() {
    return level != null ? "--level" : rating != null ? "--rating" : "--ai-depth";
  }

  /** The skill asked for, once the flags are checked; null if none was given. */
  @Nullable Skill skill() {
    return skill;
  }
}
