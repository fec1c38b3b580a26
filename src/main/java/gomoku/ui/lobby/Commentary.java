package gomoku.ui.lobby;

import gomoku.coach.Names;
import gomoku.lobby.DuelView;
import gomoku.lobby.Member;
import gomoku.lobby.Offer;
import gomoku.match.Event;
import gomoku.match.MatchState;
import gomoku.match.Seat;
import gomoku.match.Seats;
import gomoku.rules.Swap2.Role;
import gomoku.ui.Status;
import gomoku.ui.Words;
import java.util.Optional;

/**
 * A duel in words, for one player or spectator.
 *
 * @param now the time on the scale of the view's clocks
 */
public record Commentary(DuelView view, Member reader, long now) {
  /** Returns the reader's role; empty for a spectator. */
  public Optional<Role> role() {
    return view.sheet().role(reader);
  }

  /** Returns the offer that the reader has to answer. */
  public Optional<Offer> question() {
    return Optional.ofNullable(view.offer())
        .filter(offer -> role().isPresent() && !isReader(offer.by()));
  }

  /** Returns what has just happened, and what has to happen next. */
  public String status() {
    return Words.sentences(latest(), pause().or(this::pending).orElseGet(this::next));
  }

  /** Returns whether {@link #status} counts down the time that a player has to return. */
  public boolean isCountingDown() {
    return !view.sheet().isOver() && view.away().size() == 1 && now < view.waitEnds();
  }

  /** Returns a guest's way back into the game, for that guest alone. */
  public Optional<String> wayBack() {
    return role()
        .filter(role -> reader.guest() && !view.sheet().isOver())
        .map(role -> "If you are cut off, enter the code " + reader.id() + " in the lobby.");
  }

  /** Returns a warning if the latest move is not on disk. */
  public Optional<String> trouble() {
    return view.saved()
        ? Optional.empty()
        : Optional.of("This game could not be saved: a folder or the disk is full.");
  }

  private String latest() {
    DuelView.Answer answer = view.answered();
    if (answer != null) {
      return name(Seats.other(answer.offer().by()))
          + (answer.accepted() ? " accepted the " : " declined the ")
          + noun(answer.offer())
          + ".";
    }
    MatchState match = personal();
    if (match.game().isOver()) {
      return "";
    }
    int choices = match.swap2().map(opening -> opening.choices().size()).orElse(0);
    boolean justChose = choices > 0 && match.game().moveCount() == (choices == 1 ? 3 : 5);
    return Status.happened(justChose ? Event.CHOSE : Event.PLAYED, match);
  }

  private String next() {
    MatchState match = personal();
    boolean left = view.sheet().isOver() && role().isPresent() && !view.away().isEmpty();
    return Status.next(match) + (left ? " Your opponent has left." : "");
  }

  private Optional<String> pending() {
    return Optional.ofNullable(view.offer())
        .map(
            offer ->
                isReader(offer.by())
                    ? next() + " You asked for a " + noun(offer) + "."
                    : name(offer.by()) + " asks for a " + noun(offer) + ".");
  }

  private Optional<String> pause() {
    if (view.sheet().isOver() || view.away().isEmpty()) {
      return Optional.empty();
    }
    if (view.away().size() == 2) {
      return Optional.of("Both players are away, and the game is adjourned.");
    }
    String absent = name(view.away().iterator().next());
    String left = LobbyWords.clock(view.waitEnds() - now);
    if (!view.adjourned()) {
      return Optional.of(absent + " has dropped, and has " + left + " to return. " + next());
    }
    String waiting = "Waiting for " + absent + ", with the clocks stopped.";
    if (role().isEmpty()) {
      return Optional.of(waiting);
    }
    return Optional.of(
        waiting
            + (isCountingDown()
                ? " You may claim the win in " + left + "."
                : " You may claim the win."));
  }

  /** Returns the match with the reader's seat renamed, so that sentences say "You". */
  public MatchState personal() {
    return view.match()
        .with(new Seats(new Seat.Human(name(Role.OPENER)), new Seat.Human(name(Role.RESPONDER))));
  }

  String name(Role role) {
    return isReader(role) ? Names.YOU : view.sheet().member(role).label();
  }

  private boolean isReader(Role role) {
    return view.sheet().member(role).is(reader);
  }

  private static String noun(Offer offer) {
    return switch (offer.kind()) {
      case DRAW -> "draw";
      case TAKE_BACK -> "take-back";
      case REMATCH -> "rematch";
    };
  }
}
