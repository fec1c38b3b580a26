package gomoku.ui.words;

import gomoku.coach.Fault;
import gomoku.coach.ForcedWin;
import gomoku.coach.Idea;
import gomoku.coach.Names;
import gomoku.coach.Note;
import gomoku.coach.Phrases;
import gomoku.coach.Review;
import gomoku.coach.Trial;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Stone;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A review's reasons, advice and summary. */
public record ReviewWords(Names names) {
  /** The verdict, the reason and the better move. */
  public String comment(Review review, Note note) {
    boolean turned = review.turningPoint().map(Note::number).equals(Optional.of(note.number()));
    return turned ? Words.sentences("Turning point:", reason(note), advice(note)) : comment(note);
  }

  public String comment(Note note) {
    return Words.sentences(
        Words.capitalised(note.verdict().toString()) + ":", reason(note), advice(note));
  }

  public String trial(Trial trial) {
    Note note = trial.note();
    String answer = names.does(note.move().side().opponent(), "answer") + " ";
    return note.fault() != null || trial.answer().isEmpty()
        ? comment(note)
        : comment(note) + " " + answer + Phrases.point(trial.answer().get(0)) + ".";
  }

  public String reason(Note note) {
    Stone side = note.move().side();
    Idea idea = note.idea();
    Fault fault = note.fault();
    String move = names.whoseAtStart(side) + " " + Phrases.move(note.move());
    String does =
        idea == null
            ? move + " gives up the turn"
            : moves().owned(fault == null ? idea : idea.chief());
    String forced =
        note.winIn() > 1
            ? " Five is now forced within " + Phrases.moves(note.winIn() - 2) + "."
            : "";
    return Words.sentences(
        fault == null ? does + "." + forced : fault(note, fault, move, does),
        switch (note.outlook()) {
          case OPEN -> "";
          case HOPELESS -> fault == null ? "" : "The game was as good as lost before.";
          case LOST -> "The game was already lost.";
        });
  }

  private String fault(Note note, Fault fault, String move, String does) {
    Stone side = note.move().side();
    Stone other = side.opponent();
    if (fault instanceof Fault.Forfeit forfeit) {
      return move + " loses at once: " + forfeit.refusal().reason() + ".";
    }
    if (fault instanceof Fault.MissedWin missed) {
      ForcedWin allowed = missed.allowed();
      String had =
          missed.win().line().size() == 1
              ? " could have made five at " + Phrases.point(missed.win().line().get(0))
              : " had a forced win: " + MoveWords.win(missed.win());
      String instead =
          allowed != null
              ? " lets "
                  + names.within(other)
                  + " win instead, from "
                  + Phrases.point(allowed.line().get(0))
              : note.winIn() > 0 ? " wins more slowly" : " lets it go";
      return names.of(side) + had + ". " + move + instead + ".";
    }
    if (fault instanceof Fault.IgnoredLine ignored) {
      return names.of(other)
          + " had "
          + MoveWords.threat(ignored.threat())
          + ". "
          + move
          + " ignores it.";
    }
    if (fault instanceof Fault.IgnoredPlan ignored) {
      return names.was(other)
          + " preparing "
          + MoveWords.win(ignored.win())
          + ". "
          + move
          + " does not stop it.";
    }
    if (fault instanceof Fault.AllowedWin allowed) {
      Idea idea = note.idea();
      boolean notable = idea == null || idea.blocks() || idea.isForcing();
      return (notable ? does + ", but" : move)
          + " leaves "
          + names.within(other)
          + " a forced win: "
          + MoveWords.win(allowed.win())
          + ".";
    }
    return lostGround(side, (Fault.LostGround) fault, does);
  }

  private String lostGround(Stone side, Fault.LostGround lost, String does) {
    Idea reply = lost.reply();
    Idea attack = lost.attack();
    String fall =
        "%s chances fall from %d%% to %d%%."
            .formatted(
                names.whoseAtStart(side),
                Math.round(100 * lost.from()),
                Math.round(100 * lost.to()));
    if (reply == null) {
      return does + ". " + fall;
    }
    String answers = does + ", but " + names.within(side.opponent()) + " can ";
    String at = Phrases.point(reply.point());
    if (attack != null) {
      return answers
          + "answer "
          + at
          + " and then "
          + Phrases.point(attack.point())
          + ", which "
          + moves().deed(attack.chief())
          + ". "
          + fall;
    }
    return reply.blocks() && !reply.isForcing()
        ? answers + "block at " + at + ", and the threat is spent. " + fall
        : answers
            + "answer "
            + at
            + ", which "
            + moves().deed(reply.blocks() ? reply : reply.chief())
            + ". "
            + fall;
  }

  /** What the better move does that the one played does not; empty unless that was a fault. */
  public String advice(Note note) {
    Idea better = note.better();
    if (better == null || note.fault() == null) {
      return "";
    }
    String lead =
        "Better for " + names.within(better.side()) + ": " + Phrases.point(better.point());
    if (note.fault() instanceof Fault.MissedWin) {
      return lead + ".";
    }
    ForcedWin missed = note.missed();
    if (missed != null) {
      return lead + " even wins by force, in " + Phrases.moves(missed.line().size()) + ".";
    }
    Idea played = note.idea();
    boolean blocked = played != null && played.blocks();
    if (!better.purposes().isEmpty()) {
      // Short of a four, a move that holds must block what the one played blocked.
      boolean blocksToo = blocked && !better.blocks() && !better.makesFour();
      return lead
          + (blocksToo ? " blocks too, and " : " ")
          + moves().deed(better.isForcing() ? better : better.chief())
          + ".";
    }
    if (note.refutation().contains(better.point())) {
      return lead + " takes that point first.";
    }
    String other = names.within(better.side().opponent());
    return lead
        + (blocked
            ? ", the other way to block."
            : note.refutation().isEmpty() ? "." : ", which leaves " + other + " no such answer.");
  }

  /** What the marks of a fault mean. */
  public String legend(Note note) {
    Stone side = note.move().side();
    if (note.fault() instanceof Fault.MissedWin) {
      return "from 1: the win missed";
    }
    String line =
        note.fault() instanceof Fault.IgnoredLine || note.refutation().isEmpty()
            ? ""
            : "1: " + names.whose(side.opponent()) + " reply";
    Idea better = note.better();
    return (line + (better == null ? "" : "  * the better move")).strip();
  }

  /** Where the game turned and why, in a sentence or two. */
  public String summary(Review review) {
    return review
        .turningPoint()
        .map(note -> "Move " + note.number() + ": " + reason(note))
        .orElse(
            review.loser().isEmpty()
                ? "No move decided this game."
                : "No single move was proved to have lost this game.");
  }

  /** "74%, 2 mistakes", where a blunder counts as one. */
  public static String score(Review review, Stone side) {
    int faults = (int) review.faults().stream().filter(note -> note.move().side() == side).count();
    return review.accuracy(side).map(percent -> percent + "%, ").orElse("")
        + (faults == 0 ? "no mistakes" : Words.count(faults, "mistake"));
  }

  /** The sides whose best move is worth telling: the reader's, or else both. */
  public List<Stone> praised() {
    Stone you = names.you();
    return you == null ? List.of(Stone.values()) : List.of(you);
  }

  /** "Your best move: 13, H8". */
  public String best(Note note) {
    return names.whoseAtStart(note.move().side())
        + " best move: "
        + note.number()
        + ", "
        + Phrases.move(note.move());
  }

  /** Each side's accuracy and mistakes, and the best move. */
  public List<String> overview(Review review) {
    List<String> lines = new ArrayList<>();
    for (Stone side : Stone.values()) {
      lines.add(names.whoseAtStart(side) + " accuracy: " + score(review, side) + ".");
    }
    praised()
        .forEach(
            side ->
                review
                    .bestMove(side)
                    .ifPresent(note -> lines.add(best(note) + ". " + reason(note))));
    return lines;
  }

  /** What the last move of a line of play does, such as one step of a forced win. */
  public String step(Game line) {
    return line.lastMove()
        .map(Move::point)
        .map(point -> moves().owned(Idea.of(line.rewind(line.moveCount() - 1), point)) + ".")
        .orElse("");
  }

  private MoveWords moves() {
    return new MoveWords(names);
  }
}
