package gomoku.report;

import gomoku.club.Club;
import gomoku.club.Event;
import gomoku.club.GameScore;
import gomoku.club.Pairing;
import gomoku.club.Standing;
import gomoku.rules.Rule;
import gomoku.terminal.Text;
import gomoku.ui.words.ClubWords;
import gomoku.ui.words.EventWords;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The club's lists and standings as text and JSON, for {@code ssh} and for the published files. */
public record ClubReports(Club club) {
  public String ratings(List<Rule> rules, boolean json) {
    if (!json) {
      return text(ClubWords.lists(club, rules, Integer.MAX_VALUE));
    }
    List<Json> all =
        rules.stream()
            .flatMap(rule -> club.ratings().list(rule).stream())
            .map(
                each ->
                    new Json()
                        .put("name", each.member())
                        .put("rule", each.rule())
                        .put("rating", each.rating().rounded())
                        .put("games", each.games()))
            .toList();
    return new Json().put("ratings", all) + "\n";
  }

  public String events(boolean json) {
    List<Event> all = Stream.concat(club.events().open(), club.events().past()).toList();
    if (json) {
      return new Json().put("events", all.stream().map(ClubReports::heading).toList()) + "\n";
    }
    return all.isEmpty()
        ? "There are no events.\n"
        : text(all.stream().map(event -> words(event).listed()).toList());
  }

  public String event(Event event, boolean json) {
    if (!json) {
      return text(words(event).report(1));
    }
    return heading(event)
            .put("standings", Standing.of(event).stream().map(ClubReports::standing).toList())
            .put("pairings", event.pairings().stream().map(each -> pairing(event, each)).toList())
        + "\n";
  }

  private EventWords words(Event event) {
    return new EventWords(event, club.names());
  }

  private static Json heading(Event event) {
    return new Json()
        .put("event", event.number())
        .put("name", event.plan().name())
        .put("format", event.plan().format())
        .put("terms", event.plan().terms().summary())
        .put("stage", lowerCase(event.stage()))
        .put("round", event.round())
        .put("rounds", event.rounds());
  }

  private static Json standing(Standing standing) {
    return new Json()
        .put("place", standing.place())
        .put("name", standing.entrant().member())
        .put("points", standing.points())
        .put("buchholz", standing.buchholz())
        .put("sonnebornBerger", standing.sonnebornBerger())
        .put("wins", standing.wins());
  }

  private static Json pairing(Event event, Pairing pairing) {
    GameScore score = pairing.score();
    return new Json()
        .put("round", pairing.round())
        .put("opener", event.member(pairing.opener()))
        .put("responder", pairing.isBye() ? null : event.member(pairing.responder()))
        .put("result", score == null ? null : lowerCase(score));
  }

  private static String lowerCase(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private static String text(List<String> lines) {
    return lines.stream().map(line -> Text.clean(line) + "\n").collect(Collectors.joining());
  }
}
