package gomoku.ui.screen;

import gomoku.terminal.Keys;
import java.util.List;

/** A new player's way through every screen, from the start menu to quitting. */
final class Walk {
  /** What to press or else to click, and what then has to be on the screen. */
  record Step(String keys, String label, String shows) {
    boolean isOnBoard() {
      return label.matches("[a-z]\\d+");
    }
  }

  private static final Step BACK_TO_MENU = new Step(Keys.ESC, "[Esc]", "[T]wo players");
  private static final Step HELP = new Step("?", "[?]Help", "[B] Browse moves");

  static final List<Step> STEPS =
      List.of(
          new Step("?", "[?] How to play", "A B C D E"),
          BACK_TO_MENU,
          new Step("z", "Pu[Z]zles", "Puzzle"),
          BACK_TO_MENU,
          new Step("g", "Pro[G]ress", "8 Dragon"),
          BACK_TO_MENU,
          new Step("e", "S[E]ttings", "Mouse"),
          new Step("s" + Keys.RIGHT, "Threat marks", "Threat marks < on"),
          BACK_TO_MENU,
          new Step("t", "[T]wo players", "Player x to move."),
          new Step(" ", "h8", "1 x H8"),
          new Step("u", "[U]ndo", "Taken back."),
          new Step("r", "[R]edo", "1 x H8"),
          new Step("w ", "h9", "2 o H9"),
          new Step("t", "hin[T]", "Hint:"),
          new Step("v", "sa[V]e", "Save as:"),
          new Step(Keys.ESC, "[Esc]", "Player x to move."),
          HELP,
          new Step("b", "[B] Browse", "Move 2 of 2"),
          new Step(Keys.LEFT, "[Left]", "Move 1 of 2"),
          new Step("p", "[P]lay on", "A new game from move 2."),
          HELP,
          new Step("g", "[G] Give up", "Give up this game?"),
          new Step("y", "[Y]es", "resigned"),
          new Step("e", "R[E]view", "Who was ahead"),
          new Step(Keys.ESC, "[Esc]", "[N] Rematch"),
          new Step("n", "[N] Rematch", "A rematch"),
          new Step("o", "[O]pen", "Saved games"),
          new Step("b", "[B]rowse files", "Open a file"),
          new Step(Keys.ESC, "[Esc]", "Saved games"),
          new Step(Keys.ESC, "[Esc]", "A rematch"),
          new Step("m", "[M]enu", "[C]ontinue"),
          new Step("p", "[P]lay the computer", "Your move."),
          new Step(" ", "h8", "Fox played"),
          HELP,
          new Step("q", "[Q] Quit", "Quit Gomoku?"),
          new Step("y", "[Y]es", ""));

  private Walk() {}
}
