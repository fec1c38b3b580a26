package gomoku.ui.words;

import gomoku.club.ArbiterAct;
import gomoku.club.Entrant;
import gomoku.club.Event;
import gomoku.club.EventFormat;
import gomoku.club.EventPlan;
import gomoku.club.GameScore;
import gomoku.club.MemberNames;
import gomoku.club.Pairing;
import gomoku.club.Standing;
import gomoku.match.Member;
import gomoku.rules.Role;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** An event in words and tables, for the screens, line mode and the files that a host publishes. */
public record EventWords(Event event, MemberNames names) {
  public static final String RULINGS = "Rulings, in UTC";

  public static String format(EventPlan plan) {
    if (plan.isLeague()) {
      return "league";
    }
    return plan.format() == EventFormat.SWISS ? "Swiss" : "round robin";
  }

  /** {@code Swiss, 15x15 renju 5+3, 8 players}. */
  public String terms() {
    return Words.capitalised(format(event.plan()))
        + ", "
        + event.plan().terms().summary()
        + ", "
        + Words.count(event.entrants().size(), "player")
        + (event.stage() == Event.Stage.GATHERING && event.plan().rounds() > 0
            ? ", " + Words.count(event.rounds(), "round")
            : "");
  }

  /** The code that a member can pass to a latecomer. */
  public Optional<String> lateCode(Member you) {
    boolean takesLatecomers = event.stage() == Event.Stage.RUNNING && event.hasRoom();
    return Optional.of(event.code()).filter(code -> takesLatecomers && event.showsCodeTo(you));
  }

  /** A few words for a list of events. */
  public String stage() {
    String entry = event.plan().open() ? "open to all" : "entry by code";
    return switch (event.stage()) {
      case GATHERING -> entry;
      case RUNNING ->
          (event.plan().isLeague()
                  ? Words.count(event.unfinished().size(), "game") + " to finish"
                  : "round " + Math.max(1, event.round()) + " of " + event.rounds())
              + (event.isHeld() ? ", held" : "")
              + (event.hasRoom() ? ", " + entry : "");
      case OVER -> "over";
    };
  }

  /** A line of a list of events. */
  public String listed() {
    return "Event "
        + event.number()
        + ": "
        + event.plan().name()
        + ". "
        + terms()
        + "; "
        + stage()
        + ".";
  }

  /** How it stands, and what that means for one member. */
  public String status(Member you) {
    boolean organises = event.organiser().is(you);
    String organiser = names.shown(event.organiser());
    if (event.hasStatus(you, Entrant.Status.WITHDRAWN) && !event.isOver()) {
      return "An arbiter has withdrawn you from " + event.plan().name() + ".";
    }
    if (event.stage() == Event.Stage.GATHERING && event.plan().open() && !event.showsCodeTo(you)) {
      return "Anyone with a key may enter.";
    }
    if (event.stage() == Event.Stage.GATHERING) {
      return event.showsCodeTo(you)
          ? Words.sentences(
              event.isPlaying(you) ? "You are entered." : "You are not entered.",
              event.plan().open()
                  ? "It is open to all."
                  : "The event's code is " + event.code() + ".",
              organises
                  ? (event.plan().open() ? "Start" : "Share it, and start")
                      + " when everyone is in."
                  : "Wait for " + organiser + " to start it.")
          : "To enter, ask " + organiser + " for the event's code.";
    }
    return Words.sentences(progress(), event.isOver() ? "" : yourPart(you));
  }

  /** The table's heading. Until the first round, it is a list of entrants. */
  public String header() {
    return event.round() == 0
        ? entry("Player", "Rating")
        : row("#", "Player", "Points", "Buchholz", "SB", "Wins");
  }

  public String row(Standing standing) {
    String name = names.shown(standing.entrant().member());
    if (event.round() == 0) {
      return entry(name, standing.entrant().rating()) + note(standing.entrant());
    }
    String line =
        row(
            standing.place(),
            name,
            number(standing.points()),
            number(standing.buchholz()),
            number(standing.sonnebornBerger()),
            standing.wins());
    return line + note(standing.entrant());
  }

  /** One act of an arbiter's, and who did it. */
  public String ruling(ArbiterAct ruling) {
    String player = names.shown(Objects.requireNonNullElse(ruling.player(), ruling.by()));
    return names.shown(ruling.by())
        + (ruling.byAdmin() ? " (admin) " : " ")
        + switch (ruling.kind()) {
          case RESULT -> {
            ArbiterAct.Result result = Objects.requireNonNull(ruling.result());
            Pairing game = event.pairings().get(result.pairing());
            yield "set round "
                + game.round()
                + ", "
                + pairing(
                    new Pairing(game.round(), game.opener(), game.responder(), result.score()));
          }
          case WITHDRAW -> "withdrew " + player;
          case READMIT -> "had " + player + " paired again";
          case HALF_BYE -> "gave " + player + " a half-point bye";
          case HOLD -> "held the next round";
          case RELEASE -> "let the next round begin";
          case END -> "ended the event";
        }
        + ".";
  }

  /** The arbiters' record, with the times in UTC. */
  public List<String> rulings() {
    return event.rulings().stream()
        .map(
            each ->
                each.at().toString().replace('T', ' ').substring(0, "2026-12-25 14:50".length())
                    + "  "
                    + ruling(each))
        .toList();
  }

  public String tieBreaks() {
    return (isSwiss() ? "Buchholz adds up the opponents' points. " : "")
        + "SB adds up the points of opponents beaten, and half for a draw.";
  }

  /** {@code ann v bob: 1-0}, with the opener first. */
  public String pairing(Pairing pairing) {
    String opener = names.shown(event.member(pairing.opener()));
    if (pairing.isBye()) {
      return opener
          + ": a bye, for "
          + (pairing.score() == GameScore.BYE ? "1 point" : "half a point");
    }
    GameScore score = pairing.score();
    String result =
        score == null
            ? "playing"
            : score == GameScore.VOID
                ? "void"
                : number(score.points(Role.OPENER))
                    + "-"
                    + number(score.points(Role.RESPONDER))
                    + (score.wasPlayed() ? "" : " by forfeit");
    return opener + " v " + names.shown(event.member(pairing.responder())) + ": " + result;
  }

  /** The table, and the pairings from one round on. */
  public List<String> report(int firstRound) {
    List<String> lines = new ArrayList<>(List.of(listed(), header()));
    Standing.of(event).forEach(standing -> lines.add(row(standing)));
    int round = 0;
    for (Pairing pairing : event.pairings()) {
      if (pairing.round() >= firstRound) {
        if (pairing.round() != round) {
          round = pairing.round();
          lines.add("Round " + round + ":");
        }
        lines.add("  " + pairing(pairing));
      }
    }
    if (event.round() > 0) {
      lines.add(tieBreaks());
    }
    if (!event.rulings().isEmpty()) {
      lines.add(RULINGS + ":");
      lines.addAll(rulings());
    }
    return lines;
  }

  private String progress() {
    String name = event.plan().name();
    if (event.isOver()) {
      String early =
          event.round() < event.rounds()
              ? ", after " + event.round() + " of its " + event.rounds() + " rounds"
              : "";
      return event.isCancelled()
          ? name + " was called off."
          : name
              + " is over"
              + early
              + ". "
              + (event.unfinished().isEmpty() ? winners() : toFinish());
    }
    String round =
        event.plan().isLeague() ? name : "Round " + event.round() + " of " + event.rounds();
    String hold = event.isHeld() ? " An arbiter is holding the next round." : "";
    if (!event.isBetweenRounds()) {
      return round + ": " + toFinish() + hold;
    }
    if (event.round() == 0) {
      return name + " is about to begin.";
    }
    int pause = event.plan().breakSeconds();
    return round
        + " has ended."
        + (event.round() < event.rounds() && pause > 0 && !event.isHeld()
            ? " The next follows a break of " + Words.count(pause, "second") + "."
            : hold);
  }

  private String toFinish() {
    return Words.count(event.unfinished().size(), "game") + " to finish.";
  }

  private String winners() {
    List<Standing> table = Standing.of(event);
    double points = table.get(0).points();
    String score = ", with " + number(points) + (points == 1 ? " point" : " points");
    long first = table.stream().filter(each -> each.place() == 1).count();
    if (first > 1) {
      return first + " players share first place" + score + ".";
    }
    return "The winner is "
        + names.shown(table.get(0).entrant().member())
        + score
        + (table.get(1).points() == points ? ", on tie-break." : ".");
  }

  private String yourPart(Member you) {
    int player = event.indexOf(you).orElse(-1);
    if (player < 0) {
      return "";
    }
    if (!event.isPlaying(you)) {
      return "You are sitting out until you rejoin.";
    }
    if (event.hasStatus(you, Entrant.Status.HALF_BYE)) {
      return "You have a half-point bye in the next round.";
    }
    if (event.plan().isByDays()) {
      return "";
    }
    Optional<Pairing> yours =
        event.pairings().stream()
            .filter(each -> each.round() == event.round() && each.role(player).isPresent())
            .findFirst();
    if (event.isBetweenRounds()) {
      return "";
    }
    return yours.map(EventWords::ownPairing).orElse("You have no game in this round.");
  }

  private static String ownPairing(Pairing yours) {
    if (yours.score() == null) {
      return "You are expected at your board: play on, or you forfeit.";
    }
    return yours.isBye() ? "You have a bye." : "";
  }

  private String note(Entrant entrant) {
    return switch (entrant.status()) {
      case PLAYING -> "";
      case HALF_BYE -> event.isOver() ? "" : "  bye next";
      case SITTING_OUT -> event.isOver() ? "" : "  sitting out";
      case WITHDRAWN -> "  withdrawn";
    };
  }

  private boolean isSwiss() {
    return event.plan().format() == EventFormat.SWISS;
  }

  private static String entry(String name, Object rating) {
    return "%s %7s".formatted(ClubWords.column(name), rating);
  }

  /** Buchholz parts nobody in a round robin. */
  private String row(
      Object place, String name, String points, String buchholz, String sb, Object wins) {
    return "%4s  %s %7s%s %7s %5s"
        .formatted(
            place,
            ClubWords.column(name),
            points,
            isSwiss() ? "%10s".formatted(buchholz) : "",
            sb,
            wins);
  }

  public static String number(double value) {
    return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }
}
