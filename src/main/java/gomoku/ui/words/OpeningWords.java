package gomoku.ui.words;

import gomoku.coach.Phrases;
import gomoku.rules.Area;
import gomoku.rules.Decision;
import gomoku.rules.Game;
import gomoku.rules.NamedOpening;
import gomoku.rules.Opening;
import gomoku.rules.Role;
import gomoku.rules.Rule;
import gomoku.rules.Step;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The steps and decisions of any opening rule, in words. */
public final class OpeningWords {
  private OpeningWords() {}

  /** What the player to act has to do, to follow a colon. */
  static String task(Opening opening) {
    Game game = opening.game();
    Step step = opening.step();
    int stone = game.moveCount() + 1;
    if (step instanceof Step.Lay lay) {
      boolean several =
          lay.last() > stone
              || opening
                  .previous()
                  .filter(before -> before.step() instanceof Step.Lay it && it.last() == stone)
                  .isPresent();
      return "place stone "
          + stone
          + (several ? " of " + lay.last() : "")
          + ", an "
          + game.toMove()
          + (lay.area().isAnywhere() ? "." : ", " + where(lay.area()) + ".")
          + (lay.area().farthest() > 0 && opening.isSwapToCome() ? " Keep the sides even." : "");
    }
    if (step instanceof Step.Choose choose) {
      if (choose.options().get(0) instanceof Decision.Count) {
        return "say how many fifth stones x has to offer, from 1 to "
            + choose.options().size()
            + ".";
      }
      String next =
          opening.count().isPresent()
              ? " x will offer " + Words.count(opening.count().getAsInt(), "fifth stone") + "."
              : " The next stone is an " + game.toMove() + ".";
      boolean onlySides = choose.options().stream().allMatch(Decision.Side.class::isInstance);
      return Words.anyOf(choose.options().stream().map(OpeningWords::option).toList())
          + "."
          + (onlySides ? next : "");
    }
    return step instanceof Step.Offer offer
        ? "offer point "
            + (opening.offers().size() + 1)
            + " of "
            + offer.count()
            + " for stone "
            + stone
            + ". "
            + game.toMove().opponent()
            + " will keep the worst."
        : "pick which of the points marked ? becomes stone "
            + stone
            + ", an "
            + game.toMove()
            + ".";
  }

  /** What to type for a choice. */
  public static String typedChoices(Step.Choose choose) {
    List<Decision> options = choose.options();
    return "Type "
        + (options.get(0) instanceof Decision.Count ? "count and the number" : Words.anyOf(options))
        + ".";
  }

  /** {@code H8 H9 I9}. */
  public static String moves(NamedOpening opening) {
    return opening.game().moves().stream().map(Phrases::move).collect(Collectors.joining(" "));
  }

  /** A game's rule or, once a Renju game has one, its opening's name. */
  public static String subtitle(Game game) {
    return name(game).map(name -> "Renju, " + name).orElse(Words.rule(game.rule()));
  }

  /** The names belong to Renju alone. */
  public static Optional<String> name(Game game) {
    return game.rule() == Rule.RENJU
        ? NamedOpening.of(game).map(String::valueOf)
        : Optional.empty();
  }

  /** A choice as it is offered: {@code take x}. */
  public static String option(Decision choice) {
    if (choice instanceof Decision.Branch branch) {
      return branch == Decision.Branch.TWO ? "place two more stones" : "offer ten points";
    }
    if (choice instanceof Decision.Count named) {
      return Words.count(named.count(), "fifth stone");
    }
    return (choice instanceof Decision.Side ? "take " : "") + choice;
  }

  /** What follows from a choice. */
  public static String outcome(Decision choice, Opening opening) {
    if (choice instanceof Decision.Count) {
      return "the more that x has to offer, the worse for x";
    }
    Opening after = opening.after(choice);
    if (choice instanceof Decision.Branch) {
      return option(choice)
          + (after.step() instanceof Step.Offer ? ", as x; o keeps one" : "; they choose");
    }
    return option(choice)
        + (after.step().by() == opening.step().by() ? ", and move next" : "; the other side moves");
  }

  /** What a player did at the latest step, which laid no stone. */
  static String done(Opening opening, PlayerNames names) {
    Opening.Done done = opening.history().get(opening.history().size() - 1);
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
      int count = opening.offers().size();
      return names.name(by)
          + " offered "
          + (count > 1 && opening.step() instanceof Step.Keep
              ? count + " points"
              : Phrases.point(offer.point()))
          + ".";
    }
    return names.name(by)
        + (decision instanceof Decision.Branch ? " chose to " : " asked for ")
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
