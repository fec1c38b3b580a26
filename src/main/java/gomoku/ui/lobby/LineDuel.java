package gomoku.ui.lobby;

import gomoku.lobby.Chair;
import gomoku.lobby.Clocks;
import gomoku.lobby.Duel;
import gomoku.lobby.DuelView;
import gomoku.lobby.Objection;
import gomoku.lobby.Offer.Kind;
import gomoku.lobby.Pass;
import gomoku.lobby.Scoresheet;
import gomoku.match.Denial;
import gomoku.match.MatchState;
import gomoku.rules.Point;
import gomoku.rules.Swap2.Choice;
import gomoku.rules.Swap2.Role;
import gomoku.ui.Typed;
import gomoku.ui.Words;
import gomoku.ui.line.Diagram;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A game between two members in line mode, for either of them or a spectator. */
final class LineDuel {
  private static final String HELP =
      """
        h8                 place a stone: a column letter, then a row number
        draw, undo         ask for a draw, or to take your move back
        yes, no            answer what your opponent asked
        resign, rematch    give up; ask for another game, with sides changed
        claim              take an adjourned game that your opponent has not come back to
        board              show the board and the clocks
        wait               read no more until you have to act, or the game is over
        back, quit         go to the lobby, or leave; a player has two minutes to return
      """;

  private final Exchange exchange;
  private final Pass pass;
  private final Chair chair;
  private @Nullable DuelView told;

  LineDuel(Exchange exchange, Pass pass, Duel duel) {
    this.exchange = exchange;
    this.pass = pass;
    this.chair = duel.sit(pass.member(), exchange::newsArrived);
  }

  /** Runs until the reader leaves the board, and returns whether they stay on the server. */
  boolean run() {
    try (chair) {
      while (!pass.isInvited()) {
        tellNews();
        String line = exchange.listen();
        if (line.equals("back") || line.equals("quit")) {
          return line.equals("back");
        }
        obey(line);
      }
      return true;
    }
  }

  private void obey(String line) {
    switch (line) {
      case "" -> {}
      case "help", "?" -> exchange.say(HELP);
      case "board" -> told = null;
      case "wait" -> {
        for (tellNews(); !needsTheReader(); tellNews()) {
          exchange.awaitNews();
        }
      }
      default -> {
        if (chair.role().isPresent()) {
          act(line);
        } else {
          exchange.say("You are watching. Type back or quit.");
        }
      }
    }
  }

  private void act(String line) {
    switch (line) {
      case "resign" -> report(chair.resign());
      case "draw" -> exchange.report(chair.offer(Kind.DRAW));
      case "undo" -> exchange.report(chair.offer(Kind.TAKE_BACK));
      case "rematch" -> exchange.report(chair.offer(Kind.REMATCH));
      case "claim" -> exchange.report(chair.claim());
      case "yes", "no" -> exchange.report(answer(line.equals("yes")));
      default -> play(line);
    }
  }

  private void play(String line) {
    Optional<Point> point = Typed.point(line);
    Optional<Choice> choice = Typed.choice(line);
    if (point.isPresent()) {
      report(chair.play(point.get()));
    } else if (choice.isPresent()) {
      report(chair.choose(choice.get()));
    } else {
      exchange.say("Type a point, such as h8, or help.");
    }
  }

  private Optional<Objection> answer(boolean accept) {
    return told == null || told.offer() == null
        ? Optional.of(Objection.NO_OFFER)
        : chair.answer(told.offer().kind(), accept);
  }

  private void report(Optional<Denial> denial) {
    denial.map(Words::denial).ifPresent(exchange::say);
  }

  private boolean needsTheReader() {
    Commentary words =
        new Commentary(told == null ? chair.view() : told, chair.member(), chair.now());
    DuelView view = words.view();
    return view.sheet().isOver()
        || words.question().isPresent()
        || (view.offer() == null && words.role().orElse(null) == view.match().actor());
  }

  private void tellNews() {
    DuelView before = told;
    DuelView view = chair.view();
    told = view;
    Commentary words = new Commentary(view, chair.member(), chair.now());
    if (before == null || !before.sheet().id().equals(view.sheet().id())) {
      exchange.say(LobbyWords.players(view.sheet()) + ", " + view.sheet().conditions() + ".");
      words.wayBack().ifPresent(exchange::say);
    }
    boolean moved = before == null || before.match() != view.match();
    if (moved) {
      Diagram.of(view.match().game()).forEach(exchange::say);
      exchange.say(side(words, Role.OPENER) + ", " + side(words, Role.RESPONDER) + ".");
      words.trouble().ifPresent(exchange::say);
    }
    if (moved
        || before == null
        || !new Commentary(before, chair.member(), words.now()).status().equals(words.status())) {
      exchange.say(words.status() + advice(words));
    }
  }

  private static String side(Commentary words, Role role) {
    Scoresheet sheet = words.view().sheet();
    Clocks clocks = sheet.clocks();
    return words.name(role)
        + sheet.match().side(role).map(side -> " as " + side).orElse("")
        + (clocks == null ? "" : " " + LobbyWords.clock(clocks.left(role, words.now())));
  }

  private static String advice(Commentary words) {
    MatchState match = words.view().match();
    List<Choice> options = match.options();
    if (words.question().isPresent()) {
      return " Type yes or no.";
    }
    if (words.role().orElse(null) == match.actor() && !options.isEmpty()) {
      return options.contains(Choice.PLACE_TWO) ? " Type x, o or two." : " Type x or o.";
    }
    return match.game().isOver() && words.role().isPresent() ? " Type rematch, back or quit." : "";
  }
}
