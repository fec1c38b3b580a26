package gomoku.ui;

import gomoku.coach.Names;
import gomoku.coach.Persona;
import gomoku.coach.Phrases;
import gomoku.coach.Remarks;
import gomoku.engine.Skill;
import gomoku.match.Denial;
import gomoku.match.MatchState;
import gomoku.match.Seat;
import gomoku.match.Seats;
import gomoku.rules.Game;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import gomoku.rules.Swap2.Role;
import gomoku.terminal.Text;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the screen and line mode call players, points and rules, and how they say no. */
public final class Words {
  private static final int LONGEST_NAME = 24;
  private static final int REVIEW_BAR = 12;

  private Words() {}

  /** Returns what wins under a rule, in a few words. */
  public static String rule(Rule rule) {
    return switch (rule) {
      case FREESTYLE -> "Five or more wins";
      case STANDARD -> "Exactly five wins";
      case RENJU -> "Renju rules";
      case CARO -> "Caro rules";
      case CARO6 -> "Caro; six wins too";
    };
  }

  /** Returns the computer's name: {@code Fox}. */
  public static String name(Skill skill) {
    return skill instanceof Skill.Level level ? Persona.of(level.number()).name() : "Computer";
  }

  /** Returns a player's name: You, Fox, a person's own, or else their stone. */
  public static String name(MatchState state, Role role) {
    Seat seat = state.seats().get(role);
    if (seat instanceof Seat.Computer computer) {
      return name(computer.skill());
    }
    if (state.seats().computer().isPresent()) {
      return Names.YOU;
    }
    String own = Text.clean(((Seat.Human) seat).name()).strip();
    if (!own.isEmpty()) {
      return own.codePointCount(0, own.length()) > LONGEST_NAME
          ? own.substring(0, own.offsetByCodePoints(0, LONGEST_NAME - 3)) + "..."
          : own;
    }
    // Swap2 deals the stones only later, so until then they cannot name the players.
    return state.swap2().isPresent()
        ? "Player " + (role == Role.OPENER ? 1 : 2)
        : "Player " + state.side(role).orElseThrow();
  }

  /** Returns the computer's name and strength: {@code Fox (level 3 of 8)}. */
  public static String title(Skill skill) {
    return name(skill)
        + (skill instanceof Skill.Level level
            ? " (level " + level.number() + " of " + Skill.Level.MAX + ")"
            : " (depth " + ((Skill.Depth) skill).plies() + ")");
  }

  /** Returns a player's name, with the strength if it is the computer. */
  public static String title(MatchState state, Role role) {
    return state.seats().get(role) instanceof Seat.Computer computer
        ? title(computer.skill())
        : name(state, role);
  }

  /** Returns what the coach should call the two sides. */
  public static Names names(MatchState state) {
    return state
        .holder(Stone.X)
        .map(x -> new Names(name(state, x), name(state, Seats.other(x))))
        .orElse(Names.STONES);
  }

  /** Returns a line for a list of games: {@code vs Fox, 15x15, move 9}. */
  public static String summary(MatchState state) {
    String who =
        state
            .seats()
            .computer()
            .map(computer -> "vs " + name(computer.skill()))
            .orElseGet(() -> name(state, Role.OPENER) + " vs " + name(state, Role.RESPONDER))
            .replaceFirst("^Player . vs Player .$", "two players");

    String rule = state.game().rule() == Rule.FREESTYLE ? "" : " " + state.game().rule();
    String stand =
        state.game().isOver()
            ? state.winner().map(role -> within(name(state, role)) + " won").orElse("drawn")
            : "move " + (state.game().moveCount() + 1);
    return who + ", " + size(state.game()) + rule + ", " + stand;
  }

  /** Returns the computer's remark on the game as it stands, if it has one. */
  public static Optional<String> remark(MatchState state) {
    Seats seats = state.seats();
    return state
        .challengersSide()
        .flatMap(
            mine ->
                Remarks.on(
                    state.game(),
                    mine.opponent(),
                    seats.computer().orElseThrow().opponent().seed()));
  }

  /** Returns why a request was turned down. */
  public static String denial(Denial denial) {
    if (denial instanceof Denial.Illegal illegal) {
      return Phrases.refusal(illegal.refusal());
    }
    return switch ((Denial.Untimely) denial) {
      case NOT_YOUR_TURN -> "It is not your turn yet.";
      case CHOICE_DUE -> "Choose how to go on before you place a stone.";
      case NO_SUCH_CHOICE -> "That choice is not on offer now.";
      case NOTHING_TO_UNDO -> "There is nothing to undo.";
      case NOTHING_TO_REDO -> "There is nothing to redo.";
    };
  }

  /** Returns the sentences that are not empty, on one line. */
  public static String sentences(String... sentences) {
    return Stream.of(sentences).filter(it -> !it.isEmpty()).collect(Collectors.joining(" "));
  }

  /** Returns the size of a game's board: {@code 15x15}. */
  public static String size(Game game) {
    return game.size() + "x" + game.size();
  }

  /** Returns how far the review of a game has got, once so many positions are done. */
  public static String reviewing(Game game, int done) {
    int filled = REVIEW_BAR * done / (game.moveCount() + 1);
    return "Reviewing [" + "#".repeat(filled) + ".".repeat(REVIEW_BAR - filled) + "]";
  }

  /** Returns a number with its noun: {@code 1 win}, {@code 2 wins}. */
  public static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** Returns a name with a verb that agrees with it: {@code You win}, {@code Fox wins}. */
  static String does(String name, String verb) {
    return name + " " + verb + (name.equalsIgnoreCase(Names.YOU) ? "" : "s");
  }

  /** Returns a name as it stands inside a sentence. */
  static String within(String name) {
    return name.equals(Names.YOU) ? "you" : name;
  }
}
