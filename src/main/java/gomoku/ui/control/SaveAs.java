package gomoku.ui.control;

import gomoku.store.StoreException;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandException;
import java.util.List;

/** Saves under a name that the player gave: asks before replacing a file, and says how it went. */
final class SaveAs {
  /** Writes the file, and returns a sentence for each thing that its format could not hold. */
  interface Writer {
    List<String> write() throws CommandException, StoreException;
  }

  private SaveAs() {}

  static void run(FrontEnd front, String name, boolean wouldReplace, Writer writer)
      throws CommandException, StoreException {
    Command.Action save =
        () -> {
          List<String> losses = writer.write();
          front.say("Saved as " + name + ".");
          losses.forEach(front::warn);
        };
    if (wouldReplace) {
      front.confirm(name + " already exists. Replace it?", save);
    } else {
      save.run();
    }
  }
}
