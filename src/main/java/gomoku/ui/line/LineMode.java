package gomoku.ui.line;

import gomoku.match.Saving;
import gomoku.rules.Point;
import gomoku.rules.Swap2.Choice;
import gomoku.store.StoreException;
import gomoku.ui.Opened;
import gomoku.ui.Player;
import gomoku.ui.Typed;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** The game as a conversation: it prints the board, reads a line, and waits for the computer. */
public final class LineMode {
  private static final Map<String, String> ALIASES =
      Map.of(
          "exit", "quit", "q", "quit", "?", "help", "u", "undo", "r", "redo", "puzzles", "puzzle");

  private final Player player;
  private final Lines lines;
  private final Dialogue dialogue;
  private final Opened first;
  private final boolean unasked;
  private final Sitting sitting;
  private final PuzzleCommands puzzles;
  private final Map<String, Command> commands = new LinkedHashMap<>();

  /** Prepares to play a game; with none given, a new one on the flags' terms. */
  public LineMode(Player player, Lines lines, @Nullable Opened game) {
    this.player = player;
    this.lines = lines;
    dialogue = new Dialogue(lines);
    first =
        game != null ? game : new Opened(player.matches().start(player.flags().terms()), List.of());
    unasked = game == null;
    sitting = new Sitting(dialogue, player.store(), first.match());
    puzzles = new PuzzleCommands(dialogue, player);
    new PlayCommands(dialogue, sitting, player).all().forEach(this::add);
    new CoachCommands(dialogue, sitting, player).all().forEach(this::add);
    add(new Command("puzzle [ID]", "solve puzzles", this::puzzles));
    add(new Command("learn", "how to play, in a few short lessons", rest -> lessons()));
    new FileCommands(dialogue, sitting, player).all().forEach(this::add);
    new PlayerCommands(dialogue, player.store()).all().forEach(this::add);
    add(new Command("help", "this list", rest -> help()));
    add(new Command("quit", "leave; the game is already saved", rest -> dialogue.end()));
  }

  /** Adds a command, such as the server's way into its lobby. */
  public void add(Command command) {
    commands.put(command.word(), command);
  }

  /** Plays until the player quits, the input ends or the thread is interrupted. */
  public void play() {
    converse(
        () -> {
          dialogue.say(
              "Gomoku: five in a row wins. Type a point, such as " + centre() + ", or help.");
          if (unasked) {
            player
                .shelf()
                .latest()
                .ifPresent(
                    saved -> dialogue.say("To go on (" + saved.summary() + "), type continue."));
          }
          sitting.begin(first);
        });
  }

  /** Like {@link #play}, but starts with a puzzle: this one, or the first that is unsolved. */
  public void solve(@Nullable Integer puzzle) {
    converse(
        () -> {
          sitting.listen();
          obey(puzzle == null ? "puzzle" : "puzzle " + puzzle);
        });
  }

  private void converse(Runnable opening) {
    lines.offer(List.copyOf(commands.keySet()));
    try {
      opening.run();
      for (String line = dialogue.listen(); line != null; line = dialogue.listen()) {
        obey(line);
        sitting.warn();
      }
      dialogue.say(farewell());
    } catch (CancellationException interrupted) {
      // Every move is already saved, and the caller has the thread's flag.
    } finally {
      sitting.match().close();
    }
  }

  private void obey(String line) {
    Optional<Point> point = Typed.point(line);
    Optional<Choice> choice = Typed.choice(line);
    Command command = command(line);
    try {
      if (point.isPresent()) {
        sitting.report(sitting.match().play(point.get()));
      } else if (choice.isPresent()) {
        sitting.report(sitting.match().choose(choice.get()));
      } else if (command != null) {
        run(command, line.replaceFirst("^\\S+\\s*", ""));
      } else if (Typed.isRecord(line)) {
        paste(line);
      } else if (!line.isEmpty()) {
        dialogue.say(
            "I do not know " + Typed.quoted(line) + ".",
            "Type a point, such as " + centre() + ", or help.");
      }
    } catch (StoreException trouble) {
      dialogue.say(trouble.getMessage());
    }
  }

  private void paste(String line) throws StoreException {
    Optional<String> record = Paste.gather(line, dialogue, this::isOrder);
    if (record.isPresent()) {
      sitting.begin(player.matches().paste(record.get()));
    }
  }

  private static void run(Command command, String rest) throws StoreException {
    if (rest.isEmpty() ? command.needsMore() : !command.takesMore()) {
      throw new StoreException("Type it as: " + command.usage());
    }
    command.action().run(rest);
  }

  private @Nullable Command command(String line) {
    String word = line.split("\\s", 2)[0].toLowerCase(Locale.ROOT);
    return line.contains("\n") ? null : commands.get(ALIASES.getOrDefault(word, word));
  }

  private boolean isOrder(String line) {
    return command(line) != null || Typed.point(line).isPresent();
  }

  private void puzzles(String id) throws StoreException {
    puzzles.run(id);
    comeBack();
  }

  private void lessons() {
    new Lessons(dialogue).run();
    comeBack();
  }

  private void comeBack() {
    if (!dialogue.hasEnded()) {
      sitting.show(sitting.state(), "Back to the game.");
    }
  }

  private void help() {
    dialogue.say("Get five of your stones in a row: across, down or along a diagonal.");
    dialogue.say(
        "  %-18s %s".formatted(centre(), "place a stone: a column letter, then a row number"));
    for (Command command : commands.values()) {
      dialogue.say("  %-18s %s".formatted(command.usage(), command.help()));
    }
  }

  private String centre() {
    return sitting.state().game().board().centre().toString();
  }

  private String farewell() {
    Saving saving = sitting.match().saving();
    if (saving instanceof Saving.Failed failed) {
      return "Warning: " + failed.reason();
    }
    boolean toResume = sitting.state().game().moveCount() > 0 && !sitting.state().game().isOver();
    return toResume && saving instanceof Saving.Saved
        ? "Saved. Go on with --continue."
        : "Goodbye.";
  }
}
