package gomoku.ui.screen;

import gomoku.match.Match;
import gomoku.rules.Point;
import gomoku.rules.Swap2.Choice;
import gomoku.terminal.Text;
import gomoku.ui.Matches;
import java.util.Locale;

/** Reads what is entered at the game screen's prompt: a point, a command or a whole record. */
record GameCommands(Navigator navigator, Match match, GameActions actions, News news) {
  void run(String line) {
    String[] words = line.split("\\s+", 2);
    String word = words[0].toLowerCase(Locale.ROOT);
    Point point = Point.parse(line.replaceFirst("^([a-zA-Z])[ ,-]+", "$1")).orElse(null);
    if (point != null) {
      actions.place(point);
    } else if (words.length == 1 ? obey(word) : obey(word, words[1])) {
      return;
    } else if (line.matches("(?s)[(].*|.*\\d.*\\d.*")) {
      open(() -> matches().paste(line));
    } else {
      news.warn(
          "'" + Text.fit(line, 20) + "' is not a point such as H8, or a command. See ? for help.");
    }
  }

  private boolean obey(String word) {
    switch (word) {
      case "undo" -> actions.undo();
      case "redo" -> actions.redo();
      case "hint" -> actions.hint();
      case "threats" -> actions.toggleThreats();
      case "review" -> actions.review();
      case "retry" -> actions.retry();
      case "board", "moves" -> actions.browse();
      case "x" -> actions.choose(Choice.TAKE_X);
      case "o" -> actions.choose(Choice.TAKE_O);
      case "two" -> actions.choose(Choice.PLACE_TWO);
      case "resign" -> actions.askToResign();
      case "new" -> actions.newGame();
      case "rematch" -> navigator.play(matches().rematch(match.state()));
      case "save" -> actions.askWhereToSave();
      case "load", "open", "games" -> actions.open();
      case "continue" -> open(matches()::resumeLatest);
      case "puzzle" -> navigator.puzzles();
      case "progress" -> navigator.window().push(new ProgressScreen(navigator));
      case "set" -> navigator.window().push(new SettingsScreen(navigator));
      case "menu" -> navigator.window().home();
      case "help" -> actions.help();
      case "quit" -> navigator.window().quit();
      default -> {
        return false;
      }
    }
    return true;
  }

  private boolean obey(String word, String rest) {
    switch (word) {
      case "save" -> actions.save(rest);
      case "load" -> open(() -> matches().open(rest));
      default -> {
        return false;
      }
    }
    return true;
  }

  private void open(Navigator.Source source) {
    navigator.open(source, news::warn);
  }

  private Matches matches() {
    return navigator.player().matches();
  }
}
