package gomoku.match;

import gomoku.engine.Opponent;
import gomoku.engine.Skill;
import gomoku.record.GameRecord;
import gomoku.rules.Game;
import gomoku.rules.Stone;
import gomoku.rules.Swap2;
import gomoku.rules.Swap2.Choice;
import gomoku.rules.Swap2.Role;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A match as an SGF record: the game, and private properties for the rest. See docs/data.md. */
public final class MatchRecord {
  private static final String VERSION = "XGV";
  private static final String OPENER = "XGO";
  private static final String RESPONDER = "XGR";
  private static final String SWAP2 = "XGS";
  private static final String WINS = "XGW";
  private static final String HELPED = "XGH";

  private static final String CURRENT = "1";
  private static final Pattern HUMAN = Pattern.compile("human ?(.*)");
  private static final Pattern COMPUTER =
      Pattern.compile("(level|depth) (\\d{1,2}) millis ([1-9]\\d{0,7}) seed (-?\\d{1,19})");
  private static final Pattern SCORE = Pattern.compile("(\\d{1,9}) (\\d{1,9})");

  private MatchRecord() {}

  /** Returns the record of a match. A replay keeps only its game and its players' names. */
  public static GameRecord write(MatchState state) {
    Seats seats = state.seats();
    GameRecord record = GameRecord.of(state.game());
    for (Role role : Role.values()) {
      String name = name(seats.get(role));
      record = name.isEmpty() ? record : record.withPlayer(state.standing(role), name);
    }
    if (seats.standIn() != null) {
      return record;
    }
    record =
        record
            .withProperty(VERSION, CURRENT)
            .withProperty(OPENER, text(seats.opener()))
            .withProperty(RESPONDER, text(seats.responder()))
            .withProperty(WINS, seats.openerWins() + " " + seats.responderWins());
    if (state.swap2().isPresent()) {
      record = record.withProperty(SWAP2, text(state.swap2().get()));
    }
    return state.isAssisted() ? record.withProperty(HELPED, "1") : record;
  }

  /** Returns whether a record says that this program saved it. */
  public static boolean isOurs(GameRecord record) {
    return record.property(VERSION).isPresent();
  }

  /** Returns the match in a record; empty unless this program saved it and it still makes sense. */
  public static Optional<MatchState> read(GameRecord record) {
    if (!record.property(VERSION).orElse("").equals(CURRENT)) {
      return Optional.empty();
    }
    try {
      Matcher score = matching(SCORE, record.property(WINS).orElse(""));
      Seats seats =
          new Seats(
              seat(record.property(OPENER).orElse("")),
              seat(record.property(RESPONDER).orElse("")),
              Integer.parseInt(score.group(1)),
              Integer.parseInt(score.group(2)));
      if (seats.opener() instanceof Seat.Computer && seats.responder() instanceof Seat.Computer) {
        return Optional.empty();
      }
      Swap2 swap2 = record.property(SWAP2).map(text -> swap2(text, record.game())).orElse(null);
      MatchState state = MatchState.of(record.game(), swap2, seats);
      return Optional.of(record.property(HELPED).isPresent() ? state.assisted() : state);
    } catch (IllegalArgumentException damaged) {
      return Optional.empty();
    }
  }

  /** Returns the players of another program's record, as two people. */
  public static Seats players(GameRecord record) {
    return new Seats(
        new Seat.Human(record.player(Stone.X).orElse("")),
        new Seat.Human(record.player(Stone.O).orElse("")));
  }

  private static String name(Seat seat) {
    return seat instanceof Seat.Computer computer
        ? "Gomoku " + text(computer.skill())
        : ((Seat.Human) seat).name();
  }

  private static String text(Seat seat) {
    if (seat instanceof Seat.Computer computer) {
      long seed = computer.opponent().seed();
      return text(computer.skill()) + " millis " + computer.millis() + " seed " + seed;
    }
    return name(seat).isEmpty() ? "human" : "human " + name(seat);
  }

  private static String text(Skill skill) {
    return skill instanceof Skill.Level level
        ? "level " + level.number()
        : "depth " + ((Skill.Depth) skill).plies();
  }

  private static String text(Swap2 swap2) {
    return swap2.choices().stream()
        .map(choice -> " " + choice.name().toLowerCase(Locale.ROOT))
        .collect(Collectors.joining("", "swap2", ""));
  }

  private static Seat seat(String text) {
    Matcher human = HUMAN.matcher(text);
    if (human.matches()) {
      return new Seat.Human(human.group(1));
    }
    Matcher parts = matching(COMPUTER, text);
    int number = Integer.parseInt(parts.group(2));
    Skill skill = text.startsWith("level") ? new Skill.Level(number) : new Skill.Depth(number);
    return new Seat.Computer(
        new Opponent(skill, Long.parseLong(parts.group(4))), Long.parseLong(parts.group(3)));
  }

  private static Swap2 swap2(String text, Game game) {
    Swap2 swap2 =
        new Swap2(
            Arrays.stream(text.toUpperCase(Locale.ROOT).split(" ", -1))
                .skip(1)
                .map(Choice::valueOf)
                .toList());
    int made = swap2.choices().size();
    int fewest = made == 0 ? 0 : made == 1 ? 3 : 5;
    int most = swap2.holder(Stone.X).isPresent() ? Integer.MAX_VALUE : made == 0 ? 3 : 5;
    if (game.moveCount() < fewest || game.moveCount() > most) {
      throw new IllegalArgumentException("The choices do not fit the moves");
    }
    return swap2;
  }

  private static Matcher matching(Pattern pattern, String text) {
    Matcher matcher = pattern.matcher(text);
    if (!matcher.matches()) {
      throw new IllegalArgumentException("Damaged: " + text);
    }
    return matcher;
  }
}
