package gomoku.ui.words;

import gomoku.coach.Phrases;
import gomoku.rules.Area;
import gomoku.rules.Decision;
import gomoku.rules.Game;
import gomoku.rules.Opening;
import gomoku.rules.Role;
import gomoku.rules.Step;
import java.util.List;

/** The steps and decisions of any opening rule, in words. */
public final class OpeningWords {
  private OpeningWords() {}

  /** What the player to act has to do, to follow a colon. */
  static String task(Opening opening) {
    Game game = opening.game();
    Step step = opening.step();
    int stone = game.moveCount() + 1;
    if (step instanceof Step.Lay lay) {
      String which =
          "place stone "
              + stone
              + (opening.rule().swapsSides() ? " of " + lay.last() : "")
              + ", an "
              + game.toMove();
      return lay.area().isAnywhere()
          ? which + (opening.rule().swapsSides() ? ". Keep the sides even." : ", anywhere.")
          : which + ", " + where(lay.area()) + ".";
    }
    if (step instanceof Step.Choose choose) {
      List<String> options = choose.options().stream().map(OpeningWords::option).toList();
      return choose.options().get(0) instanceof Decision.Count
          ? "choose how many stones are to be offered."
          : Words.anyOf(options)
              + "."
              + (choose.options().stream().allMatch(Decision.Side.class::isInstance)
                  ? " The next stone is an " + game.toMove() + "."
                  : "");
    }
    return step instanceof Step.Offer offer
        ? "offer point "
            + (opening.offers().size() + 1)
            + " of "
            + offer.count()
            + " for stone "
            + stone
            + "."
        : "keep one of the points on offer as stone " + stone + ".";
  }

  /** A choice as it is offered: {@code take x}. */
  public static String option(Decision choice) {
    if (choice instanceof Decision.Branch branch) {
      return branch == Decision.Branch.TWO ? "place two more stones" : "offer ten points";
    }
    return (choice instanceof Decision.Side ? "take " : "") + choice;
  }

  /** What follows from a choice. */
  public static String outcome(Decision choice, Game game) {
    if (choice instanceof Decision.Side taken) {
      return option(choice)
          + (taken.side() == game.toMove() ? ", and move next" : "; the other side moves");
    }
    return option(choice) + (choice instanceof Decision.Branch ? "; they choose" : "");
  }

  /** What a player did at a step that laid no stone. */
  static String done(Opening.Done done, PlayerNames names) {
    Role by = done.step().by();
    Decision decision = done.decision();
    if (decision instanceof Decision.Side taken) {
      return names.name(by)
          + " took "
          + taken
          + ", so "
          + names.within(by.other())
          + names.verb(by.other(), "play")
          + " "
          + taken.side().opponent()
          + ".";
    }
    if (decision instanceof Decision.At offer) {
      return names.name(by) + " offered " + Phrases.point(offer.point()) + ".";
    }
    return names.name(by)
        + (decision instanceof Decision.Branch ? " chose to " : " chose ")
        + option(decision)
        + ".";
  }

  private static String where(Area area) {
    if (area.nearest() > 0) {
      return "outside the central " + Words.square(2 * area.nearest() - 1);
    }
    return area.farthest() == 0
        ? "on the centre"
        : "in the central " + Words.square(2 * area.farthest() + 1);
  }
}
