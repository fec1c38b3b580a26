package gomoku.cli;

import gomoku.database.GameFilter;
import gomoku.database.GameResult;
import gomoku.rules.Stone;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** The flags that pick games of the database by what their records say. */
final class GameFilterOptions {
  private static final String DATE =
      "(\\d{4}(?:-(?:0[1-9]|1[0-2])(?:-(?:0[1-9]|[12]\\d|3[01]))?)?)?";
  private static final Pattern DATES = Pattern.compile(DATE + "(\\.\\." + DATE + ")?");

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(names = "--player", paramLabel = "NAME", description = "Words in either player's name.")
  private String player = "";

  @Option(names = "--event", paramLabel = "NAME", description = "Words in the event's name.")
  private String event = "";

  @Option(
      names = "--date",
      paramLabel = "DATE",
      description = "2024, 2024-05 or 2024-05-01, or a range: 2019..2024-05, 2019.. or ..2024.")
  private String date = "";

  @Option(
      names = "--result",
      paramLabel = "RESULT",
      converter = ResultName.class,
      description = "Who won: x, o or draw.")
  private @Nullable GameResult result;

  @Option(
      names = "--side",
      paramLabel = "SIDE",
      converter = SideName.class,
      description = "With --player: the side that they had, x or o.")
  private @Nullable Stone side;

  static final class ResultName implements ITypeConverter<GameResult> {
    @Override
    public GameResult convert(String text) {
      return switch (text.toLowerCase(Locale.ROOT)) {
        case "x" -> GameResult.X_WINS;
        case "o" -> GameResult.O_WINS;
        case "draw" -> GameResult.DRAW;
        default -> throw new TypeConversionException("use x, o or draw, not '" + text + "'");
      };
    }
  }

  GameFilter filter() {
    if (side != null && GameFilter.words(player).isEmpty()) {
      throw new ParameterException(
          command.commandLine(), "--side is the side that a player had, so it needs --player.");
    }
    Matcher dates = DATES.matcher(date.strip());
    if (!dates.matches()) {
      throw new ParameterException(
          command.commandLine(),
          "Give --date as 2024, 2024-05 or 2024-05-01, or as a range such as 2019..2024, not '"
              + date
              + "'.");
    }
    String from = Objects.requireNonNullElse(dates.group(1), "");
    return new GameFilter(
        player,
        event,
        from,
        dates.group(2) == null ? from : Objects.requireNonNullElse(dates.group(3), ""),
        result,
        side);
  }
}
