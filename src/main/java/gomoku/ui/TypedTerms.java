package gomoku.ui;

import gomoku.engine.Skill;
import gomoku.match.MatchState;
import gomoku.match.Seat;
import gomoku.match.Terms;
import gomoku.match.Terms.First;
import gomoku.rules.Board;
import gomoku.rules.Rule;
import gomoku.rules.Swap2.Role;
import gomoku.store.StoreException;
import java.util.Locale;
import java.util.Scanner;

/** Reads the words after {@code new}, which are the game flags with or without their dashes. */
public final class TypedTerms {
  private TypedTerms() {}

  /** Returns the terms of the game in hand, changed as the words say. */
  public static Terms of(String text, MatchState state) throws StoreException {
    int size = Math.min(state.game().size(), Terms.MAX_SIZE);
    Rule rule = state.game().rule();
    boolean swap2 = state.swap2().isPresent();
    Skill skill = state.restart().seats().computer().map(Seat.Computer::skill).orElse(null);
    First first =
        state.seats().challenger().orElse(Role.OPENER) == Role.OPENER ? First.HUMAN : First.AI;
    Scanner words =
        new Scanner(text.toLowerCase(Locale.ROOT).replace("--", "").replaceAll("[=,]", " "));
    while (words.hasNext()) {
      String word = words.next();
      switch (word) {
        case "size" -> size = number(words, Board.MIN_SIZE, Terms.MAX_SIZE, "The size");
        case "level" -> skill = new Skill.Level(number(words, 1, Skill.Level.MAX, "The level"));
        case "depth", "ai-depth" ->
            skill = new Skill.Depth(number(words, 1, Skill.Depth.MAX, "The depth"));
        case "two-players" -> skill = null;
        case "swap2", "no-swap2" -> swap2 = word.equals("swap2");
        case "freestyle", "standard", "renju", "caro", "caro6" ->
            rule = Rule.valueOf(word.toUpperCase(Locale.ROOT));
        case "human", "ai", "random" -> first = First.valueOf(word.toUpperCase(Locale.ROOT));
        case "rule", "first" -> {}
        default ->
            throw new StoreException(
                "I do not know "
                    + Typed.quoted(word)
                    + ". After new, use size N, level N, depth N, two-players, first human, ai or"
                    + " random, freestyle, standard, renju, caro, caro6, swap2 or no-swap2.");
      }
    }
    return new Terms(size, rule, swap2, skill, first);
  }

  private static int number(Scanner words, int least, int most, String what) throws StoreException {
    return Typed.number(words.hasNext() ? words.next() : "", least, most, what);
  }
}
