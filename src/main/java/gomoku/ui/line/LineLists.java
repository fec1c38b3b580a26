package gomoku.ui.line;

import gomoku.coach.Persona;
import gomoku.engine.Skill;
import gomoku.rules.NamedOpening;
import gomoku.store.Progress;
import gomoku.store.Result;
import gomoku.store.SavedGames;
import gomoku.ui.Player;
import gomoku.ui.SavedGame;
import gomoku.ui.command.CommandException;
import gomoku.ui.command.CommandTable;
import gomoku.ui.command.TypedText;
import gomoku.ui.control.MenuCommands;
import gomoku.ui.words.OpeningWords;
import gomoku.ui.words.RatingWords;
import gomoku.ui.words.Words;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What has a screen of its own elsewhere, and is a printed list in line mode. */
record LineLists(LineIo io, Player player) {
  private static final int PAGE = 15;
  private static final int GRAPH_COLUMNS = 66;
  private static final int GRAPH_ROWS = 5;

  void games(List<SavedGames.Entry> games, int page) throws CommandException {
    if (games.isEmpty()) {
      throw new CommandException("You have no saved games.");
    }
    int pages = (games.size() + PAGE - 1) / PAGE;
    int first = (TypedText.number(String.valueOf(page), 1, pages, "The page") - 1) * PAGE;
    for (int index = first; index < Math.min(first + PAGE, games.size()); index++) {
      SavedGame saved = player.files().describe(games.get(index));
      io.say("%3d  %s  %s".formatted(index + 1, saved.when(), saved.summary()));
    }
    io.say(
        "Type open and a number.",
        page < pages ? "For older games: games " + (page + 1) + "." : "");
  }

  void openings() {
    NamedOpening.ALL.forEach(opening -> io.say(OpeningWords.listed(opening)));
    io.say("Type practise and a code or a name, such as practise D4.");
  }

  void progress() {
    Progress progress = player.store().progress();
    for (Skill skill : Persona.cast(progress.rating().value())) {
      int level = skill instanceof Skill.Level it ? it.number() : Progress.RATED;
      io.say(
          level == Progress.RATED ? "Rating mine:" : "Level " + level + ":",
          Persona.of(skill).description(),
          "Rated " + skill.rating().orElseThrow() + ".");
      List<Integer> counts =
          Stream.of(Result.values()).map(result -> progress.count(level, result)).toList();
      if (counts.stream().anyMatch(count -> count > 0)) {
        io.say("  You won %d, won %d with help, drew %d and lost %d.".formatted(counts.toArray()));
      }
    }
    io.say(RatingWords.standing(progress.rating()));
    RatingWords.graph(progress.rating(), GRAPH_COLUMNS, GRAPH_ROWS).forEach(io::say);
    io.say(Words.count(progress.solved().size(), "puzzle"), "solved.");
  }

  void settings() {
    io.say(
        MenuCommands.SWITCHES.stream()
            .map(setting -> setting.key() + (player.store().get(setting) ? " on" : " off"))
            .collect(Collectors.joining(", ", "Settings: ", ".")));
  }

  void help(CommandTable table, boolean hasABoard) {
    io.say(
        hasABoard
            ? "A point, such as e5, is a column letter and then a row number. Or type:"
            : "Type:");
    table
        .typed()
        .forEach(command -> io.say("  %-18s %s".formatted(command.usage(), command.help())));
  }
}
