package gomoku.ui.words;

import gomoku.match.Attendance;
import gomoku.match.Clocks;
import gomoku.match.MatchChange;
import gomoku.match.MatchView;
import gomoku.match.Offer;
import gomoku.rules.Role;
import java.util.OptionalLong;

/**
 * A live match in words: its game, with the offers and who is at the board.
 *
 * @param now the time on the scale of the view's clocks
 */
public record MatchWords(MatchView view, PlayerNames names, long now) {
  public GameWords game() {
    return new GameWords(names);
  }

  /** What has just happened; empty if the result says it. */
  public String happened() {
    Offer answered = view.offers().answered();
    if (answered != null) {
      boolean declined = view.offers().declined().contains(answered);
      return names.name(answered.by().other())
          + (declined ? " declined the " : " accepted the ")
          + noun(answered)
          + ".";
    }
    return switch (view.change()) {
      case BEGAN, ENDED -> "";
      case REMATCH -> "A rematch, with the sides changed.";
      case DECIDED -> game().latest();
      case UNDONE -> "Taken back.";
      case REDONE -> "Played again.";
      case STALLED -> names.name(view.state().actor()) + " has not moved.";
    };
  }

  /** What someone who comes to a game between remote people may have missed. */
  public String missed() {
    return view.state().seats().areRemote() && !view.state().isOver() ? game().latest() : "";
  }

  /** What the match is waiting for. */
  public String due() {
    if (view.change() == MatchChange.STALLED) {
      return "Force a move to ask again, or undo.";
    }
    Offer offer = view.offers().open();
    if (offer != null) {
      return offer.by() == names.you()
          ? game().next() + " You asked for a " + noun(offer) + "."
          : names.name(offer.by()) + " asks for a " + noun(offer) + ".";
    }
    if (view.attendance().away().isEmpty() || view.state().isByDays()) {
      return game().next();
    }
    return view.state().isOver()
        ? game().next()
            + (names.you() == null || view.state().isInAnEvent() ? "" : " Your opponent has left.")
        : absence();
  }

  /** A player's clock; empty if there is none. */
  public String clock(Role role) {
    Clocks clocks = view.state().clocks();
    if (clocks == null) {
      return "";
    }
    long left = clocks.left(role, now);
    return clocks.control().byDays() ? Words.days(left) : Words.clock(left);
  }

  /** How soon a clock, a countdown or the computer's thinking time next reads differently. */
  public OptionalLong millisToNextChange() {
    Clocks clocks = view.state().clocks();
    long left;
    if (view.state().isOver()) {
      return OptionalLong.empty();
    } else if (view.attendance().away().size() == 1 && now < view.attendance().waitEnds()) {
      left = view.attendance().waitEnds() - now;
    } else if (clocks != null && clocks.running() != null) {
      left = clocks.left(clocks.running(), now);
    } else if (view.awaitsComputer()) {
      left = view.turnBegan() - now;
    } else {
      return OptionalLong.empty();
    }
    return OptionalLong.of(Math.floorMod(left - 1, 1000) + 1);
  }

  public static String noun(Offer offer) {
    return switch (offer.kind()) {
      case DRAW -> "draw";
      case TAKE_BACK -> "take-back";
      case REMATCH -> "rematch";
    };
  }

  private String absence() {
    Attendance attendance = view.attendance();
    if (attendance.suspended() || attendance.away().size() == 2) {
      return "The game is adjourned.";
    }
    String absent = names.name(attendance.away().iterator().next());
    String left = Words.clock(attendance.waitEnds() - now);
    if (!attendance.adjourned()) {
      return absent + " has dropped, and has " + left + " to return. " + game().next();
    }
    String waiting = "Waiting for " + absent + ", with the clocks stopped.";
    Role you = names.you();
    boolean justPaired = view.state().game().moveCount() == 0 && now < attendance.waitEnds();
    return you == null || justPaired || view.state().isInAnEvent()
        ? waiting
        : waiting
            + " You may call the game off"
            + (attendance.mayCallOff(you, now) ? "." : " in " + left + ".");
  }
}
