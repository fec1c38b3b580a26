package gomoku.ui.words;

import gomoku.coach.Names;
import gomoku.match.MatchState;
import gomoku.match.Seat;
import gomoku.match.Seats;
import gomoku.rules.Game;
import gomoku.rules.Role;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import gomoku.terminal.Text;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the two players of a match are called, for one reader.
 *
 * @param you the player who is spoken to; null for a spectator, or two people at one keyboard
 */
public record PlayerNames(MatchState state, @Nullable Role you) {
  public static final int LONGEST_NAME = 24;

  /** Room for the marks that may sit on a name's letters. Past it a name costs no more to show. */
  private static final int LONGEST_RAW_NAME = 8 * LONGEST_NAME;

  /** For the person at the keyboard on which the match is played. */
  public static PlayerNames local(MatchState state) {
    return new PlayerNames(state, state.seats().soloRole().orElse(null));
  }

  /** You, Fox, or a person's own name. */
  public String name(Role role) {
    Seat seat = state.seats().get(role);

    if (role == you) {
      return Names.YOU;
    }
    String raw =
        seat instanceof Seat.Computer computer
            ? Words.name(computer.skill())
            : ((Seat.Person) seat).name();
    String own = Text.clean(raw.substring(0, Math.min(raw.length(), LONGEST_RAW_NAME))).strip();
    return own.codePointCount(0, own.length()) > LONGEST_NAME
        ? own.substring(0, own.offsetByCodePoints(0, LONGEST_NAME - 3)) + "..."
        : own;
  }

  /** The computer's strength, to follow its name; empty for a person. */
  public String strength(Role role) {
    return state.seats().get(role) instanceof Seat.Computer computer
        ? Words.strength(computer.skill())
        : "";
  }

  /** What the coach should call the two sides. */
  public Names sides() {
    Role x = state.opening().holder(Stone.X);
    return state.opening().areSidesDealt()
        ? new Names(name(x), name(x.other()), you == null ? null : state.side(you).orElseThrow())
        : Names.STONES;
  }

  /** {@code You as x against Fox (level 3 of 8) as o.} */
  public String pairing() {
    return introduced(name(Role.OPENER), Role.OPENER)
        + " against "
        + introduced(within(Role.RESPONDER), Role.RESPONDER)
        + ".";
  }

  /** A line for a list of games: {@code vs Fox, 15x15, move 9}. */
  public String summary() {
    Game game = state.game();
    Seats seats = state.seats();
    String who =
        you != null
            ? "vs " + name(you.other())
            : seats.areUnnamed()
                ? "two players"
                : name(Role.OPENER) + " vs " + name(Role.RESPONDER);
    String rule = game.rule() == Rule.FREESTYLE ? "" : " " + game.rule();
    String stand =
        game.isOver()
            ? state.winner().map(role -> within(role) + " won").orElse("drawn")
            : "move " + (game.moveCount() + 1);
    return who + ", " + Words.size(game) + rule + ", " + stand;
  }

  public String score() {
    return Stream.of(Role.values())
        .map(role -> Words.count(state.wins(role), "win") + " to " + within(role))
        .collect(Collectors.joining(", ", "Score: ", "."));
  }

  /** A name as it stands inside a sentence. */
  String within(Role role) {
    return role == you ? "you" : name(role);
  }

  /** With nobody spoken to, a name alone does not say whose stones are meant. */
  String withSide(Role role) {
    return name(role)
        + state.side(role).filter(side -> you == null).map(side -> " (" + side + ")").orElse("");
  }

  /** A verb that agrees with a player: {@code win}, {@code wins}. */
  String verb(Role role, String verb) {
    return " " + verb + (role == you ? "" : "s");
  }

  private String introduced(String name, Role role) {
    return Words.sentences(
        name, strength(role), state.side(role).map(side -> "as " + side).orElse(""));
  }
}
