package gomoku.cli;

import gomoku.club.Club;
import gomoku.club.Event;
import gomoku.report.ClubReports;
import gomoku.rules.Rule;
import gomoku.store.StoreException;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** What {@code ssh host} can ask of the club: its ratings, its events, and one event. */
@Command(
    name = "ssh HOST ratings",
    customSynopsis = {
      "ssh HOST ratings [RULE] [--format json]",
      "       ssh HOST events [--format json]",
      "       ssh HOST event N [--format json | --games]"
    },
    description = "Prints the rating lists, the events, or one event's standings and rounds.")
final class RemoteClubCommand {
  static final List<String> WORDS = List.of("ratings", "events", "event");

  @Mixin private final FormatOption format = new FormatOption();

  @Option(names = "--games", description = "Print the event's games, as one SGF collection.")
  private boolean games;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  private boolean help;

  @Parameters(hidden = true)
  private List<String> words = List.of();

  private final Club club;

  RemoteClubCommand(Club club) {
    this.club = club;
  }

  /** The arguments begin with one of {@link #WORDS}. */
  String answer(String[] args, PrintWriter err) throws StoreException {
    CommandLine line = Parsing.configure(new CommandLine(this)).setErr(err);
    line.parseArgs(args);
    if (help) {
      return line.getUsageMessage(Ansi.OFF);
    }
    ClubReports reports = new ClubReports(club);
    String asked = String.join(" ", words);
    if (asked.matches("event \\d{1,9}")) {
      Event event =
          club.events()
              .get(Integer.parseInt(words.get(1)))
              .orElseThrow(
                  () -> new Failure("There is no " + asked + ". 'ssh HOST events' lists them."));
      return games ? club.gamesOf(event) : reports.event(event, format.isJson());
    }
    List<Rule> rules =
        Stream.of(Rule.values())
            .filter(rule -> asked.equals("ratings") || asked.equalsIgnoreCase("ratings " + rule))
            .toList();
    if (games || (rules.isEmpty() && !asked.equals("events"))) {
      throw new ParameterException(
          line, "Ask for ratings, ratings and a rule, events, or event and its number.");
    }
    return rules.isEmpty()
        ? reports.events(format.isJson())
        : reports.ratings(rules, format.isJson());
  }
}
