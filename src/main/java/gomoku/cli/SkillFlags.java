package gomoku.cli;

import gomoku.engine.Skill;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The two ways to say how well the computer plays, in a game or under a manager. */
final class SkillFlags {
  @Option(
      names = "--level",
      paramLabel = "N",
      converter = Range.Level.class,
      description = "The opponent: 1, the easiest, to 8 (default: 3 in a game, 8 as an engine).")
  private @Nullable Integer level;

  @Option(
      names = "--ai-depth",
      paramLabel = "N",
      converter = Range.Depth.class,
      description = "Instead of a level: full skill, 1 to 30 plies deep.")
  private @Nullable Integer depth;

  void check(CommandLine command) {
    if (level != null && depth != null) {
      throw new ParameterException(command, "Give --level or --ai-depth, not both.");
    }
  }

  /** Returns the skill asked for; null if neither flag was given. */
  @Nullable Skill skill() {
    return level != null ? new Skill.Level(level) : depth != null ? new Skill.Depth(depth) : null;
  }
}
