package gomoku.rules;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The Swap2 opening. The opener places x, o, x. The responder takes a side, or places an o and an x
 * and leaves the choice to the opener. The stones are ordinary moves of a {@link Game}, so this
 * holds only the choices, and each question comes with the number of moves made.
 *
 * @param choices those made so far, in order
 */
public record Swap2(List<Choice> choices) {
  /** The opening before anyone has chosen. */
  public static final Swap2 START = new Swap2(List.of());

  /** A player, before the sides are settled. */
  public enum Role {
    /** Places the first three stones. */
    OPENER,
    /** Chooses first. */
    RESPONDER
  }

  /** An answer to the stones on the board. */
  public enum Choice {
    /** Play x; the other player moves next. */
    TAKE_X,
    /** Play o, and move next. */
    TAKE_O,
    /** Place two more stones and let the opener choose. */
    PLACE_TWO
  }

  /** What has to happen next. */
  public enum Stage {
    /** The opener places stones 1 to 3. */
    FIRST_THREE,
    /** The responder makes any of the three choices. */
    RESPONDER_CHOOSES,
    /** The responder places stones 4 and 5. */
    TWO_MORE,
    /** The opener takes a side. */
    OPENER_CHOOSES,
    /** The sides are settled, and play is ordinary. */
    SETTLED
  }

  /**
   * Checks the choices.
   *
   * @throws IllegalArgumentException if they cannot follow one another
   */
  public Swap2 {
    choices = List.copyOf(choices);
    boolean secondIsDue = !choices.isEmpty() && choices.get(0) == Choice.PLACE_TWO;
    if (choices.size() > (secondIsDue ? 2 : 1) || choices.lastIndexOf(Choice.PLACE_TWO) > 0) {
      throw new IllegalArgumentException("Not a Swap2 opening: " + choices);
    }
  }

  /** Returns what has to happen after so many moves. */
  public Stage stage(int moveCount) {
    if (choices.isEmpty()) {
      return moveCount < 3 ? Stage.FIRST_THREE : Stage.RESPONDER_CHOOSES;
    }
    if (holder(Stone.X).isPresent()) {
      return Stage.SETTLED;
    }
    return moveCount < 5 ? Stage.TWO_MORE : Stage.OPENER_CHOOSES;
  }

  /** Returns the choices on offer after so many moves; none when a stone is due. */
  public List<Choice> options(int moveCount) {
    return switch (stage(moveCount)) {
      case RESPONDER_CHOOSES -> List.of(Choice.values());
      case OPENER_CHOOSES -> List.of(Choice.TAKE_X, Choice.TAKE_O);
      case FIRST_THREE, TWO_MORE, SETTLED -> List.of();
    };
  }

  /** Returns who has to place a stone or choose next in this game. */
  public Role actor(Game game) {
    return switch (stage(game.moveCount())) {
      case FIRST_THREE, OPENER_CHOOSES -> Role.OPENER;
      case RESPONDER_CHOOSES, TWO_MORE -> Role.RESPONDER;
      case SETTLED -> holder(game.toMove()).orElseThrow();
    };
  }

  /** Returns the opening after one of the {@link #options} is taken. */
  public Swap2 choose(Choice choice) {
    return new Swap2(Stream.concat(choices.stream(), Stream.of(choice)).toList());
  }

  /** Returns who plays a side, once that is settled. */
  public Optional<Role> holder(Stone side) {
    if (choices.isEmpty() || choices.get(choices.size() - 1) == Choice.PLACE_TWO) {
      return Optional.empty();
    }
    boolean responderChose = choices.size() == 1;
    Stone taken = choices.get(choices.size() - 1) == Choice.TAKE_X ? Stone.X : Stone.O;
    return Optional.of(responderChose == (taken == side) ? Role.RESPONDER : Role.OPENER);
  }
}
