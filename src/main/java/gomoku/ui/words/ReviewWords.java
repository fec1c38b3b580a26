package gomoku.ui.words;

import gomoku.coach.Fault;
import gomoku.coach.ForcedWin;
import gomoku.coach.Idea;
import gomoku.coach.Names;
import gomoku.coach.Note;
import gomoku.coach.OpeningNote;
import gomoku.coach.Phrases;
import gomoku.coach.Review;
import gomoku.coach.Scene;
import gomoku.coach.Trial;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A review's reasons, advice and summary. */
public record ReviewWords(Names names) {
  /** The verdict, the reason and the better move. */
  public String comment(Review review, Note note) {
    boolean turned = review.turningPoint().map(Note::number).equals(Optional.of(note.number()));
    return turned ? Words.sentences("Turning point:", reason(note), advice(note)) : comment(note);
  }

  public String comment(Note note) {
    return Words.sentences(
        note.isJudged() ? Words.capitalised(note.verdict().toString()) + ":" : "",
        reason(note),
        advice(note));
  }

  public String trial(Trial trial) {
    Note note = trial.note();
    return note.fault() != null || trial.answer().isEmpty()
        ? comment(note)
        : Words.sentences(
            comment(note),
            "%s %s."
                .formatted(
                    names.does(note.move().side().opponent(), "answer"),
                    Phrases.point(trial.answer().get(0))));
  }

  /** The verdict on the first move of a retry. The game has gone on, so it names no other point. */
  public String retried(Note note) {
    String move = Phrases.move(note.move());
    if (note.winIn() > 0) {
      return "%s wins by force. Now finish it.".formatted(move);
    }
    if (!note.isJudged()) {
      return "This position was past saving before %s.".formatted(move);
    }
    if (note.fault() == null) {
      return "%s holds.".formatted(move);
    }
    if (note.fault() instanceof Fault.MissedWin) {
      return "%s misses a forced win. Undo to try again.".formatted(move);
    }
    return (note.fault() instanceof Fault.LostGround
            ? "%s gives too much away. Undo to try again."
            : "%s loses by force. Undo to try again.")
        .formatted(move);
  }

  public String reason(Note note) {
    if (!note.opening().isEmpty()) {
      return inOpening(note, new OpeningNoteWords(names)::reason);
    }
    Idea idea = note.idea();
    Fault fault = note.fault();
    if (fault != null) {
      return fault(note, fault);
    }
    return Words.sentences(
        idea == null ? "%s gives up the turn.".formatted(move(note)) : moves().owned(idea),
        note.winIn() > 1
            ? "Five is now forced within %s.".formatted(Phrases.moves(note.winIn() - 2))
            : "",
        switch (note.outlook()) {
          case OPEN -> "";
          case HOPELESS -> "The game was hard to save by then.";
          case LOST -> "The game was already lost.";
        });
  }

  private static String inOpening(Note note, Function<OpeningNote, String> words) {
    return Words.sentences(note.opening().stream().map(words).toArray(String[]::new));
  }

  private String move(Note note) {
    return names.whoseAtStart(note.by()) + " " + Phrases.move(note.move());
  }

  private String fault(Note note, Fault fault) {
    Stone other = note.by().opponent();
    String move = move(note);
    if (fault instanceof Fault.Forfeit forfeit) {
      return "%s loses at once. %s".formatted(move, Phrases.refusal(forfeit.refusal()));
    }
    if (fault instanceof Fault.MissedWin missed) {
      return missedWin(note, missed);
    }
    if (fault instanceof Fault.IgnoredLine ignored) {
      return "%s had %s. %s ignores it."
          .formatted(names.of(other), MoveWords.threat(ignored.threat()), move);
    }
    if (fault instanceof Fault.IgnoredPlan ignored) {
      return "%s preparing %s. %s does not stop it."
          .formatted(names.was(other), MoveWords.win(ignored.win()), move);
    }
    if (fault instanceof Fault.AllowedWin allowed) {
      return "%s leaves %s a forced win: %s."
          .formatted(move, names.within(other), MoveWords.win(allowed.win()));
    }
    return lostGround(note, (Fault.LostGround) fault);
  }

  private String missedWin(Note note, Fault.MissedWin missed) {
    List<Point> line = missed.win().line();
    String who = names.of(note.by());
    return Words.sentences(
        line.size() == 1
            ? "%s could have made five at %s.".formatted(who, Phrases.point(line.get(0)))
            : "%s had a forced win: %s.".formatted(who, MoveWords.win(missed.win())),
        missed.allowed() != null
            ? "%s lets %s win instead.".formatted(move(note), names.within(note.by().opponent()))
            : (note.winIn() > 0 ? "%s wins more slowly." : "%s lets it go.").formatted(move(note)));
  }

  private String lostGround(Note note, Fault.LostGround lost) {
    Idea reply = lost.reply();
    Idea attack = lost.attack();
    String fall =
        "%s lowers %s chances from %d%% to %d%%."
            .formatted(
                move(note),
                names.whose(note.by()),
                Math.round(100 * lost.from()),
                Math.round(100 * lost.to()));
    if (reply == null) {
      return fall;
    }
    String other = names.of(note.by().opponent());
    String at = Phrases.point(reply.point());
    return Words.sentences(
        fall,
        attack == null
            ? "%s can answer %s.".formatted(other, at)
            : "%s can answer %s, and then %s.".formatted(other, at, Phrases.point(attack.point())),
        moves().said("That", attack == null ? reply : attack));
  }

  /** What the better move does that the one played does not; empty unless that was a fault. */
  public String advice(Note note) {
    if (!note.opening().isEmpty()) {
      return inOpening(note, new OpeningNoteWords(names)::advice);
    }
    Idea better = note.better();
    if (better == null || note.fault() == null) {
      return "";
    }
    return Words.sentences(
        "Better for %s: %s.".formatted(names.within(better.side()), Phrases.point(better.point())),
        note.fault() instanceof Fault.MissedWin ? "" : whyBetter(note, better));
  }

  private String whyBetter(Note note, Idea better) {
    ForcedWin missed = note.missed();
    Idea played = note.idea();
    if (missed != null) {
      return "It even wins by force, in %s.".formatted(Phrases.moves(missed.line().size()));
    }
    if (!better.purposes().isEmpty()) {
      return moves().said("It", better);
    }
    if (note.refutation().contains(better.point())) {
      return "It takes that point first.";
    }
    return played != null && played.blocks() ? "It is the other way to block." : "";
  }

  /** What the marks of a fault mean. */
  public String legend(Note note, Scene scene) {
    if (note.fault() instanceof Fault.MissedWin) {
      return "from 1: the win missed  ? the move played";
    }
    String reply =
        scene.line().isEmpty() ? "" : "1: %s reply".formatted(names.whose(note.by().opponent()));
    Idea better = note.better();
    int number = better == null ? 0 : scene.line().indexOf(better.point()) + 1;
    return (reply + (better == null ? "" : number == 0 ? "  * better" : "  better: on " + number))
        .strip();
  }

  /** Where the game turned and why, in a sentence or two. */
  public String summary(Review review) {
    return review
        .turningPoint()
        .or(review::lostInOpening)
        .map(note -> "Move " + note.number() + ": " + reason(note))
        .orElse(
            review.loser().isEmpty()
                ? "No move decided this game."
                : "No single move was proved to have lost this game.");
  }

  /** "74%, 2 mistakes", where a blunder counts as one. */
  public static String score(Review review, Stone side) {
    int faults = review.faultCount(side);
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
        .map(point -> moves().owned(Idea.of(line.rewind(line.moveCount() - 1), point)))
        .orElse("");
  }

  private MoveWords moves() {
    return new MoveWords(names);
  }
}
