package gomoku.ui.control;

import gomoku.engine.Line;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandException;
import gomoku.ui.command.TypedText;
import java.util.ArrayList;
import java.util.List;

/** The commands that run a study's live analysis, and add its lines to the tree. */
final class AnalysisCommands {
  /** As many as any opening rule asks for. */
  private static final int MOST_FIFTHS = 10;

  private final FrontEnd front;
  private final LiveAnalysis analysis;
  private final StudyEdits edits;

  AnalysisCommands(FrontEnd front, LiveAnalysis analysis, StudyEdits edits) {
    this.front = front;
    this.analysis = analysis;
    this.edits = edits;
  }

  List<Command> all() {
    return List.of(
        Command.of(
                "analyze",
                "[on|off]",
                "have the engine follow the position, or stop",
                this::switchAnalysis)
            .alias("analyse", "analysis", "engine", "hint")
            .key("t")
            .label(analysis.isOn() ? "stop" : "analyze")
            .onBar(!edits.isSettingUp()),
        Command.of("add", "[LETTER]", "add one of the engine's lines to the tree", this::addLine)
            .suggested(!analysis.lines().isEmpty()),
        Command.of("level", "find the most level move, as for Swap2", analysis::findLevel)
            .alias("balance")
            .key("=")
            .label("level move"),
        Command.of(
                "fifths",
                "N",
                "find the best N fifths to offer, and whether to swap",
                count ->
                    analysis.findFifths(
                        TypedText.number(count, 1, MOST_FIFTHS, "The number of fifths")))
            .alias("swap")
            .key("%")
            .asks(new Command.Field("Fifths:", () -> "2", "how many are to be offered")));
  }

  List<Command> forEachLine() {
    List<Command> all = new ArrayList<>();
    for (Line line : analysis.lines()) {
      String letter = String.valueOf(LiveAnalysis.letter(all.size()));
      all.add(
          Command.item("add line " + letter, () -> edits.add(line))
              .help("add that line to the tree")
              .key(letter));
    }
    return all;
  }

  private void switchAnalysis(String typed) throws CommandException {
    if (!typed.matches("(?i)on|off|")) {
      throw new CommandException("Type analyze, analyze on or analyze off.");
    }
    analysis.checkAllowed();
    analysis.turn(typed.isEmpty() ? !analysis.isOn() : typed.equalsIgnoreCase("on"));
    front.sayWorking(analysis.isOn() ? "Analysis is on." : "Analysis is off.");
  }

  private void addLine(String letter) throws CommandException {
    List<Line> lines = analysis.lines();
    int index =
        letter.isEmpty()
            ? 0
            : letter.length() > 1 ? -1 : Character.toUpperCase(letter.charAt(0)) - 'A';
    if (index < 0 || index >= lines.size()) {
      throw new CommandException(
          lines.isEmpty()
              ? "The engine has no line yet. Start it with analyze."
              : "Name a line by its letter, such as: add a.");
    }
    edits.add(lines.get(index));
  }
}
