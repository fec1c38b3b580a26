package gomoku.ui.screen;

import gomoku.match.Match;
import gomoku.rules.Point;
import gomoku.rules.Swap2.Choice;
import gomoku.store.StoreException;
import gomoku.ui.Matches;
import gomoku.ui.Typed;
import gomoku.ui.TypedTerms;
import java.util.Locale;
import java.util.Optional;

/** Reads what is entered at the game screen's prompt: a point, a command or a whole record. */
record GameCommands(Navigator navigator, Match match, GameActions actions, News news) {
  /** Returns whether text is the start of an SGF or .psq record, and not yet the whole of one. */
  static boolean isUnfinishedRecord(String text) {
    return text.startsWith("(")
        ? !text.stripTrailing().endsWith(")")
        : text.startsWith("Piskvorky");
  }

  void run(String line) {
    Optional<Point> point = Typed.point(line);
    Optional<Choice> choice = Typed.choice(line);
    try {
      if (point.isPresent()) {
        actions.place(point.get());
      } else if (choice.isPresent()) {
        actions.choose(choice.get());
      } else if (!isObeyed(line)) {
        if (!Typed.isRecord(line) && !line.contains("\r")) {
          throw new StoreException(
              Typed.quoted(line) + " is not a point or a command. See ? for help.");
        }
        navigator.play(matches().paste(line));
      }
    } catch (StoreException trouble) {
      news.warn(trouble.getMessage());
    }
  }

  private boolean isObeyed(String line) throws StoreException {
    String[] words = line.split("\\s+", 2);
    String word = words[0].toLowerCase(Locale.ROOT);
    // A record may have a title that starts like a command: "New York open".
    boolean oneLine = line.lines().count() == 1;
    return oneLine && (words.length == 1 ? obey(word) : obey(word, words[1]));
  }

  private boolean obey(String word) throws StoreException {
    switch (word) {
      case "undo" -> actions.undo();
      case "redo" -> actions.redo();
      case "hint" -> actions.hint();
      case "threats" -> actions.toggleThreats();
      case "review" -> actions.review();
      case "retry" -> actions.retry();
      case "board", "moves" -> actions.browse();

      case "resign" -> actions.askToResign();
      case "new" -> actions.restart();
      case "rematch" -> navigator.play(matches().rematch(match.state()));
      case "save" -> actions.askWhereToSave();
      case "load", "open", "games" -> actions.open();
      case "continue" -> navigator.play(matches().resumeLatest());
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

  private boolean obey(String word, String rest) throws StoreException {
    switch (word) {
      case "save" -> actions.save(rest);
      case "load" -> navigator.play(matches().open(rest));
      case "new" -> navigator.play(matches().start(TypedTerms.of(rest, match.state())));
      case "board" -> actions.browse(moveCount(rest));
      case "from" -> navigator.playOn(match.state(), moveCount(rest));
      case "puzzle" -> navigator.puzzle(rest);
      case "open", "delete", "games" -> actions.open();
      case "set" -> navigator.window().push(new SettingsScreen(navigator));
      default -> {
        return false;
      }
    }
    return true;
  }

  private int moveCount(String typed) throws StoreException {
    return Typed.number(typed, 0, match.state().game().moveCount(), "The number of moves");
  }

  private Matches matches() {
    return navigator.player().matches();
  }
}
