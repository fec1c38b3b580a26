package gomoku.lobby;

import gomoku.match.MatchRecord;
import gomoku.match.MatchState;
import gomoku.match.Seat;
import gomoku.record.GameRecord;
import gomoku.rules.Swap2.Role;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A scoresheet as an SGF record: a saved match, with private properties. See docs/server.md. */
final class ScoresheetRecord {
  private static final String VERSION = "XDV";
  private static final String PLAYERS = "XDP";
  private static final String CLOCKS = "XDC";
  private static final String PRIVATE = "XDH";

  private static final String CURRENT = "1";
  private static final Pattern PLAYERS_FORM =
      Pattern.compile("(key|guest) (\\w+) (key|guest) (\\w+)");
  private static final Pattern CLOCKS_FORM = Pattern.compile("(\\S+) (\\d{1,12}) (\\d{1,12})");

  private ScoresheetRecord() {}

  /** Returns the record of a sheet whose clocks are stopped. It holds any guest's secret code. */
  static GameRecord write(Scoresheet sheet) {
    GameRecord record =
        MatchRecord.write(sheet.match())
            .withProperty(VERSION, CURRENT)
            .withProperty(PLAYERS, text(sheet.opener()) + " " + text(sheet.responder()));
    Clocks clocks = sheet.clocks();
    if (clocks != null) {
      record =
          record.withProperty(
              CLOCKS, clocks.control() + " " + clocks.opener() + " " + clocks.responder());
    }
    return sheet.listed() ? record : record.withProperty(PRIVATE, "1");
  }

  /** Returns the sheet in a record; empty if it is damaged, or of a later version. */
  static Optional<Scoresheet> read(String id, GameRecord record) {
    MatchState match = MatchRecord.read(record).orElse(null);
    Matcher players = PLAYERS_FORM.matcher(record.property(PLAYERS).orElse(""));
    Clocks clocks = record.property(CLOCKS).map(ScoresheetRecord::clocks).orElse(null);
    if (!record.property(VERSION).orElse("").equals(CURRENT)
        || match == null
        || match.seats().computer().isPresent()
        || !players.matches()
        || (clocks == null && record.property(CLOCKS).isPresent())) {
      return Optional.empty();
    }
    return Optional.of(
        new Scoresheet(
            id,
            match,
            member(match, Role.OPENER, players.group(1), players.group(2)),
            member(match, Role.RESPONDER, players.group(3), players.group(4)),
            clocks,
            record.property(PRIVATE).isEmpty()));
  }

  private static String text(Member member) {
    return (member.guest() ? "guest " : "key ") + member.id();
  }

  private static Member member(MatchState match, Role role, String kind, String id) {
    return new Member(id, ((Seat.Human) match.seats().get(role)).name(), kind.equals("guest"));
  }

  private static @Nullable Clocks clocks(String text) {
    Matcher parts = CLOCKS_FORM.matcher(text);
    TimeControl control = parts.matches() ? TimeControl.parse(parts.group(1)).orElse(null) : null;
    return control == null
        ? null
        : new Clocks(
            control, Long.parseLong(parts.group(2)), Long.parseLong(parts.group(3)), null, 0);
  }
}
