package gomoku.ui.words;

import gomoku.coach.Alert;
import gomoku.coach.BoardThreat;
import gomoku.coach.Hint;
import gomoku.coach.Names;
import gomoku.coach.Phrases;
import gomoku.coach.Purpose;
import gomoku.rules.Stone;
import gomoku.shape.Shape;
import java.util.List;

/** Help during a game: hints, and what the threat marks mean. */
public record HintWords(Names names) {
  public String alert(Alert alert) {
    String has = names.has(alert.owner()) + " ";
    if (alert instanceof Alert.Finish finish) {
      String aim = finish.threat().isFour() ? ": make five at " : ": make an open four at ";
      return has + MoveWords.threat(finish.threat()) + aim + MoveWords.anyOf(alert.points()) + ".";
    }
    if (alert instanceof Alert.Block block) {
      return has
          + MoveWords.threat(block.threat())
          + ": block it at "
          + MoveWords.anyOf(alert.points())
          + ".";
    }
    if (alert instanceof Alert.ForbiddenBlock trap) {
      return has
          + MoveWords.threat(trap.threat())
          + ", and x may not block at "
          + MoveWords.anyOf(trap.blocks())
          + ".";
    }
    if (alert instanceof Alert.Fork fork) {
      return "%s can make %s at %s."
          .formatted(names.of(fork.owner()), fork.shape().phrase(), MoveWords.anyOf(fork.points()));
    }
    List<BoardThreat> threats = ((Alert.Unstoppable) alert).threats();
    if (threats.size() == 1) {
      return has + MoveWords.threat(threats.get(0)) + ": one stone cannot stop it.";
    }
    return has
        + (threats.size() == 2 ? "two" : "several")
        + (threats.get(0).isFour() ? " fours" : " open threes")
        + ", too many for one block.";
  }

  /** What to look for. A danger comes first, and the move itself is not named. */
  public String idea(Hint hint) {
    return Words.sentences(
        toLookFor(hint), hint.hopeless() && hint.winIn() == 0 ? "This game is hard to save." : "");
  }

  private String toLookFor(Hint hint) {
    Stone other = hint.idea().side().opponent();
    Shape made = hint.idea().find(Purpose.Makes.class).map(Purpose.Makes::shape).orElse(Shape.NONE);
    BoardThreat faced = hint.faced();
    if (made == Shape.FIVE) {
      return "You can make five right now.";
    }
    if (faced != null && faced.isFour()) {
      return names.of(other)
          + (hint.winIn() == -2
              ? " is one stone from five, and no move stops it."
              : " is one stone from five: block it.");
    }
    String danger =
        faced != null
            ? names.has(other) + " " + MoveWords.threat(faced) + "."
            : hint.hiddenDanger()
                .map(
                    win ->
                        names.does(other, "threaten")
                            + " a forced win: "
                            + MoveWords.win(win)
                            + ".")
                .orElse("");
    if (hint.winIn() > 0) {
      String start = made.atLeast(Shape.OPEN_THREE) ? made.phrase() : "a quiet move";
      return Words.sentences(
          danger,
          (danger.isEmpty() ? "You" : "But you")
              + " have a forced win in "
              + Phrases.moves(hint.winIn())
              + ".",
          "Start with " + start + ".");
    }
    if (hint.winIn() < 0) {
      return Words.sentences(
          danger, "Best play beats every defence, so make it as hard as you can.");
    }
    if (!danger.isEmpty()) {
      return danger
          + (made.holdsFour()
              ? " A four of your own gains time."
              : faced != null ? " Block it." : " Stop it now.");
    }
    return hint.idea().purposes().stream()
        .findFirst()
        .map(it -> plan(it, other))
        .orElse("Play where lines have room to grow.");
  }

  public String answer(Hint hint) {
    return new MoveWords(names).sentence(hint.idea());
  }

  private String plan(Purpose purpose, Stone other) {
    if (purpose instanceof Purpose.Prepares prepares) {
      return "Nothing threatens you. A quiet move can prepare "
          + prepares.win().decisive().made().phrase()
          + ".";
    }
    if (purpose instanceof Purpose.Makes makes) {
      return makes.shape().atLeast(Shape.OPEN_THREE)
          ? "Take the lead with " + makes.shape().phrase() + ", which needs an answer."
          : "Line up with your own stones, with room at both ends.";
    }
    return "Cut one of " + names.whose(other) + " lines before it grows.";
  }
}
