package gomoku.ui.screen;

import gomoku.terminal.Keys;
import java.util.List;

/** A new player's way through every screen, from the first question to quitting. */
final class Walk {
  /** What to press or else to click, and what then has to be on the screen. */
  record Step(String keys, String label, String shows) {
    boolean isOnBoard() {
      return label.matches("[a-z]\\d+");
    }
  }

  private static final Step BACK_TO_MENU = new Step(Keys.ESC, "esc ", "Your path");
  private static final Step HELP = new Step("?", "? help", "Help");

  static final List<Step> STEPS =
      List.of(
          new Step(Keys.ENTER, "I am new", "Your path"),
          new Step(Keys.ENTER, "Next: ", "A B C D E"),
          BACK_TO_MENU,
          new Step("t", "Today", "to play and"),
          BACK_TO_MENU,
          new Step("g", "Progress", "8 Dragon"),
          BACK_TO_MENU,
          new Step("e", "Settings", "Mouse"),
          new Step("s" + Keys.RIGHT, "Threat marks", "Threat marks < on"),
          BACK_TO_MENU,
          new Step("p", "Play  ", "Terms"),
          new Step("t", "Two players", "Player 1 (x) to move."),
          new Step(" ", "h8", "1 x H8"),
          new Step("u", "u undo", "Taken back."),
          new Step("r", "r redo", "1 x H8"),
          new Step("w ", "h9", "2 o H9"),
          new Step("t", "t hint", "Hint:"),
          HELP,
          new Step("v", "v  save", "Save as:"),
          new Step(Keys.ESC, "esc ", "Player 1 (x) to move."),
          HELP,
          new Step("b", "b  browse", "Move 2 of 2"),
          new Step(Keys.LEFT, "left previous", "Move 1 of 2"),
          new Step("p", "p play on", "A new game from move 2."),
          HELP,
          new Step("g", "g  give up", "Give up this game?"),
          new Step("y", "y yes", "resigned"),
          new Step("e", "Review", "Who was ahead"),
          new Step(Keys.ESC, "esc ", "Rematch"),
          new Step("y", "Rematch", "A rematch"),
          HELP,
          new Step("o", "o  open", "Saved games"),
          new Step("b", "b browse", "Open a file"),
          new Step(Keys.ESC, "esc ", "Saved games"),
          new Step(Keys.ESC, "esc ", "Player 2 (x) to move."),
          new Step("m", "m menu", "Continue"),
          new Step("p", "Play  ", "Terms"),
          new Step("p", "Play Chick", "Your move."),
          new Step(" ", "h8", "Chick played"),
          new Step("m", "m menu", "Continue"),
          new Step("q", "q quit", ""));

  private Walk() {}
}
