package gomoku.ui.line;

import gomoku.store.Trouble;
import java.util.function.Predicate;

/** Gathers a record that arrives at the prompt, which may take many lines. */
final class Paste {
  private static final int MAX_LENGTH = 1 << 20;

  private final StringBuilder text = new StringBuilder();
  private int depth;
  private boolean inValue;
  private boolean escaped;

  private Paste() {}

  /**
   * Reads on for as long as lines are already waiting or an SGF tree is open.
   *
   * @param isCommand tells the line that ends the paste, and is left to be read next
   */
  static String gather(String first, Dialogue dialogue, Predicate<String> isCommand)
      throws Trouble {
    Paste paste = new Paste();
    paste.add(first);
    boolean sgf = first.startsWith("(") || first.contains("(;");
    while (dialogue.hasMore() || (sgf && paste.depth > 0)) {
      if (!dialogue.hasMore()) {
        dialogue.say("Paste the rest of the record, or an empty line to stop.");
      }
      boolean waiting = dialogue.hasMore();
      String line = dialogue.listen();
      if (line == null || (line.isEmpty() && !waiting)) {
        break;
      }
      // Inside a comment a line may say anything, but a record cut short must not swallow a script.
      if (isCommand.test(line) && !(sgf && paste.inValue && !line.equals("quit"))) {
        dialogue.unread(line);
        break;
      }
      paste.add(line);
    }
    if (paste.text.length() > MAX_LENGTH) {
      throw new Trouble("That paste is past the limit of 1 MiB. Put it in a file, and load that.");
    }
    return paste.text.toString();
  }

  private void add(String line) {
    if (text.length() <= MAX_LENGTH) {
      text.append(line).append('\n');
    }
    for (int index = 0; index < line.length(); index++) {
      char next = line.charAt(index);
      if (inValue) {
        inValue = escaped || next != ']';
        escaped = !escaped && next == '\\';
      } else {
        inValue = next == '[';
        depth += next == '(' ? 1 : next == ')' ? -1 : 0;
      }
    }
    escaped = false;
  }
}
