package gomoku.ui.line;

import gomoku.match.Match;
import gomoku.store.SavedGames;
import gomoku.store.StoreException;
import gomoku.ui.Matches;
import gomoku.ui.Player;
import gomoku.ui.Saved;
import gomoku.ui.Shelf;
import gomoku.ui.Typed;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The commands that save games and bring them back. */
final class FileCommands {
  private static final int PAGE = 15;

  private final Dialogue dialogue;
  private final Sitting sitting;
  private final Matches matches;
  private final Shelf shelf;
  private final SavedGames games;
  private final String file;
  private List<SavedGames.Entry> listed = List.of();
  private String lastSaved = "";
  private @Nullable Match lastSavedMatch;

  FileCommands(Dialogue dialogue, Sitting sitting, Player player) {
    this.dialogue = dialogue;
    this.sitting = sitting;
    this.matches = player.matches();
    this.shelf = player.shelf();
    this.games = player.store().games();
    this.file = player.hostPaths() ? "FILE" : "NAME";
  }

  List<Command> all() {
    return List.of(
        new Command("save " + file, "save a copy; each move is saved anyway", this::save),
        new Command(
            "load " + file,
            "open a game; or paste one here",
            name -> sitting.begin(matches.open(name))),
        new Command(
            "continue",
            "go on with the newest unfinished game",
            rest -> sitting.begin(matches.resumeLatest())),
        new Command("games [PAGE]", "list your saved games", this::list),
        new Command(
            "open N",
            "open a game from that list",
            rest -> sitting.begin(matches.resume(chosen(rest)))),
        new Command("delete N", "delete a game from that list", this::delete));
  }

  private void save(String name) throws StoreException {
    boolean own = name.equals(lastSaved) && sitting.match().equals(lastSavedMatch);
    if (!own && shelf.exists(name) && !dialogue.confirm(name + " exists. Replace it?")) {
      dialogue.say("Not saved.");
      return;
    }
    List<String> losses = shelf.saveAs(sitting.state(), name);
    lastSaved = name;
    lastSavedMatch = sitting.match();
    dialogue.say("Saved as " + name + ".");
    dialogue.say(losses);
  }

  private void list(String rest) throws StoreException {
    listed = games.list();
    if (listed.isEmpty()) {
      throw new StoreException("You have no saved games.");
    }
    int pages = (listed.size() + PAGE - 1) / PAGE;
    int page = rest.isEmpty() ? 1 : Typed.number(rest, 1, pages, "The page");
    for (int index = (page - 1) * PAGE; index < Math.min(page * PAGE, listed.size()); index++) {
      Saved saved = shelf.describe(listed.get(index));
      dialogue.say("%3d  %s  %s".formatted(index + 1, saved.when(), saved.summary()));
    }
    dialogue.say(
        "Type open and a number.",
        page < pages ? "For older games: games " + (page + 1) + "." : "");
  }

  private void delete(String rest) throws StoreException {
    Saved saved = chosen(rest);
    if (dialogue.confirm("Delete game " + rest + " (" + saved.summary() + ") for good?")) {
      games.delete(saved.entry());
      dialogue.say("Deleted.");
    } else {
      dialogue.say("Kept.");
    }
  }

  /** The numbers are those last shown, although a move since then may have changed the order. */
  private Saved chosen(String number) throws StoreException {
    List<SavedGames.Entry> entries = listed.isEmpty() ? games.list() : listed;
    if (entries.isEmpty()) {
      throw new StoreException("You have no saved games.");
    }
    int chosen = Typed.number(number, 1, entries.size(), "The number in the list of games");
    return shelf.describe(entries.get(chosen - 1));
  }
}
