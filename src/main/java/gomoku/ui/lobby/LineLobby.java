package gomoku.ui.lobby;

import gomoku.lobby.Challenge;
import gomoku.lobby.Conditions;
import gomoku.lobby.Duel;
import gomoku.lobby.LobbyView;
import gomoku.lobby.Objection;
import gomoku.lobby.Pass;
import gomoku.lobby.Scoresheet;
import gomoku.lobby.TimeControl;
import gomoku.match.Terms;
import gomoku.rules.Board;
import gomoku.rules.Rule;
import gomoku.ui.line.Lines;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The lobby in line mode, for screen readers and scripts. */
public final class LineLobby {
  private static final String HELP =
      """
        list               who is here, the challenges, and the games to watch
        play [TERMS]       play anyone now, or else the next to come
        challenge [TERMS]  list a challenge for anyone to take
        invite [TERMS]     get a code for a private game
        join NUMBER|CODE   take a challenge, watch a game, or enter a code
        withdraw           take your challenge back
        wait               read no more until your challenge is taken
        back, quit         leave the lobby, or the server
      TERMS are any of: a size from 5 to 19, freestyle, standard, renju, caro, caro6,
      swap2, and a clock such as 5+3 (minutes + seconds a move) or untimed.
      """;

  private final Exchange exchange;
  private final Pass pass;
  private final Conditions usual;

  /**
   * Prepares the lobby.
   *
   * @param usual what a challenge offers unless the player says otherwise
   */
  public LineLobby(Lines lines, Doorbell doorbell, Pass pass, Conditions usual) {
    this.exchange = new Exchange(lines, doorbell);
    this.pass = pass;
    this.usual = usual;
  }

  /** Runs until the player leaves the lobby, and returns whether they stay on the server. */
  public boolean run() {
    pass.onChange(
        () -> {
          if (pass.isInvited()) {
            exchange.newsArrived();
          }
        });
    try {
      exchange.say("You are in the lobby, as " + pass.member() + ". Type play, list or help.");
      return converse(pass.takeInvitation().or(pass::awaited));
    } finally {
      pass.onChange(() -> {});
      pass.withdraw();
    }
  }

  private boolean converse(Optional<Duel> first) {
    for (Optional<Duel> game = first; ; game = pass.takeInvitation()) {
      if (game.isPresent()) {
        if (!new LineDuel(exchange, pass, game.get()).run()) {
          return false;
        }
        exchange.say("You are back in the lobby.");
        continue;
      }
      String[] words = exchange.listen().split("\\s+", 2);
      if (words[0].equals("back") || words[0].equals("quit")) {
        return words[0].equals("back");
      }
      obey(words[0], words.length > 1 ? words[1] : "");
    }
  }

  private void obey(String command, String rest) {
    switch (command) {
      case "" -> {}
      case "list", "who" -> list();
      case "play" ->
          pass.awaited().ifPresentOrElse(pass::invite, () -> post(rest, pass::pairQuickly));
      case "challenge" -> post(rest, pass::challengeAnyone);
      case "invite" -> post(rest, pass::challengeFriend);
      case "join", "watch" ->
          exchange.report(
              rest.matches("\\d{1,5}") ? pass.join(Integer.parseInt(rest)) : joinLong(rest));
      case "withdraw" -> {
        pass.withdraw();
        exchange.say("You have no challenge now.");
      }
      case "wait" -> {
        while (pass.challenge().isPresent()) {
          exchange.awaitNews();
        }
      }
      case "help", "?" -> exchange.say(HELP);
      default -> exchange.say("That is not a lobby command. Type play, list or help.");
    }
  }

  // Six digits can be a code or, on a server that has run for long, a number.
  private Optional<Objection> joinLong(String text) {
    Optional<Objection> asCode = pass.enterCode(text);
    return asCode.isPresent() && text.matches("\\d{6,9}")
        ? pass.join(Integer.parseInt(text))
        : asCode;
  }

  private void post(String terms, Function<Conditions, Optional<Objection>> request) {
    Conditions conditions = read(terms).orElse(null);
    if (conditions == null) {
      exchange.say(HELP.substring(HELP.indexOf("TERMS are")));
      return;
    }
    exchange.report(request.apply(conditions));
    pass.challenge().map(LobbyWords::waiting).ifPresent(exchange::say);
  }

  private Optional<Conditions> read(String terms) {
    int size = usual.size();
    Rule rule = usual.rule();
    boolean swap2 = usual.swap2();
    TimeControl clock = usual.clock();
    for (String word : terms.split("[\\s,]+", -1)) {
      Optional<TimeControl> time = TimeControl.parse(word);
      if (word.matches("(\\d{1,2})(x\\1)?")) {
        size = Integer.parseInt(word.replaceFirst("x.*", ""));
      } else if (word.matches("freestyle|standard|renju|caro6?")) {
        rule = Rule.valueOf(word.toUpperCase(Locale.ROOT));
      } else if (time.isPresent() || word.equals("untimed")) {
        clock = time.orElse(null);
      } else if (word.equals("swap2")) {
        swap2 = true;
      } else if (!word.isEmpty()) {
        return Optional.empty();
      }
    }
    return size < Board.MIN_SIZE || size > Terms.MAX_SIZE
        ? Optional.empty()
        : Optional.of(new Conditions(size, rule, swap2, clock));
  }

  private void list() {
    LobbyView lobby = pass.view();
    exchange.say(
        lobby.people().stream()
            .map(LobbyWords::person)
            .collect(Collectors.joining(", ", "Here: ", ".")));
    for (Challenge open : lobby.challenges()) {
      exchange.say(
          "Challenge " + open.number() + ": " + open.host() + ", " + open.conditions() + ".");
    }
    for (Duel game : lobby.games()) {
      Scoresheet sheet = game.view().sheet();
      exchange.say(
          "Game "
              + game.number()
              + ": "
              + LobbyWords.players(sheet)
              + ", "
              + sheet.conditions()
              + ".");
    }
    boolean none = lobby.challenges().isEmpty() && lobby.games().isEmpty();
    exchange.say(none ? "There are no challenges or games just now." : "Type join and a number.");
  }
}
