package gomoku.ui.line;

import gomoku.coach.Persona;
import gomoku.store.Progress;
import gomoku.store.Result;
import gomoku.store.Setting;
import gomoku.store.Store;
import gomoku.store.StoreException;
import gomoku.ui.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The commands about what lasts between games: progress and settings. */
final class PlayerCommands {
  private static final List<Setting<Boolean>> SWITCHES =
      List.of(Setting.MARKS, Setting.REMARKS, Setting.BELL);

  private final Dialogue dialogue;
  private final Store store;

  PlayerCommands(Dialogue dialogue, Store store) {
    this.dialogue = dialogue;
    this.store = store;
  }

  List<Command> all() {
    return List.of(
        new Command("progress", "the opponents, and your results", rest -> progress()),
        new Command("set [NAME on|off]", "marks, remarks or bell", this::set));
  }

  private void progress() {
    Progress progress = store.progress();
    for (Persona persona : Persona.ALL) {
      int level = persona.level();
      dialogue.say("Level " + level + ":", persona.description());
      if (Arrays.stream(Result.values()).anyMatch(result -> progress.count(level, result) > 0)) {
        dialogue.say(
            "  You won %d, won %d with help, drew %d and lost %d."
                .formatted(
                    progress.count(level, Result.WON),
                    progress.count(level, Result.HELPED),
                    progress.count(level, Result.DRAWN),
                    progress.count(level, Result.LOST)));
      }
    }
    dialogue.say(Words.count(progress.solved().size(), "puzzle"), "solved.");
  }

  private void set(String rest) throws StoreException {
    if (!rest.isEmpty()) {
      String typed = rest.toLowerCase(Locale.ROOT);
      Setting<Boolean> named =
          SWITCHES.stream()
              .filter(setting -> typed.matches(setting.key() + "[ =]+(on|off)"))
              .findFirst()
              .orElseThrow(
                  () ->
                      new StoreException("Type set, then marks, remarks or bell, then on or off."));
      store.set(named, typed.endsWith("on"));
    }
    dialogue.say(
        SWITCHES.stream()
            .map(setting -> setting.key() + (store.get(setting) ? " on" : " off"))
            .collect(Collectors.joining(", ", "Settings: ", ".")));
  }
}
