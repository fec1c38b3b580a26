package gomoku.cli;

import gomoku.database.FoundGames;
import gomoku.database.GameDatabase;
import gomoku.database.GameFilter;
import gomoku.database.GameSummary;
import gomoku.record.GameRecord;
import gomoku.report.Json;
import gomoku.rules.Game;
import gomoku.store.StoreException;
import gomoku.terminal.Text;
import gomoku.ui.words.DatabaseWords;
import gomoku.ui.words.Words;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code gomoku db search}: the games that reached a position, or that pass a filter. */
@Command(
    name = "search",
    description =
        "Find games by position, in any move order and orientation, or by player, side, result, event and date.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  gomoku db search --moves \"h8 h9 j10\" --rule renju",
      "  gomoku db search --player meritee --date 1993..1999",
      "  gomoku db search --player meritee --side o --result x --moves h8",
      "  gomoku db search game.sgf --move 8 --format sgf > found.sgf"
    })
final class DbSearchCommand extends Subcommand implements Callable<Integer> {
  private static final int BAR_WIDTH = 20;

  @Mixin private PositionOptions position;
  @Mixin private GameFilterOptions filters;

  @Option(
      names = "--list",
      paramLabel = "N",
      converter = PositionOptions.MoveNumber.class,
      description = "How many of the games to list as text (default: 10).")
  private int listed = 10;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      converter = ViewName.class,
      description = "text (default), json, or sgf to export every game found.")
  private View view = View.TEXT;

  enum View {
    TEXT,
    JSON,
    SGF
  }

  static final class ViewName implements ITypeConverter<View> {
    @Override
    public View convert(String text) {
      return Parsing.oneOf(View.values(), text);
    }
  }

  @Override
  public Integer call() throws StoreException {
    GameFilter filter = filters.filter();
    Game game = position.recordIfGiven().map(GameRecord::game).orElse(null);
    try (GameDatabase database = GameDatabase.open(DataFolder.find())) {
      FoundGames found = game == null ? database.search(filter) : database.search(game, filter);
      switch (view) {
        case TEXT -> print(found, game, database.summaries(found, listed));
        case JSON ->
            out()
                .println(
                    new Json()
                        .put("games", found.games())
                        .put("next", found.next().stream().map(DbSearchCommand::json).toList()));
        case SGF -> {
          for (int id : found.ids().sorted().toArray()) {
            out().print(database.sgf(id));
          }
        }
      }
    }
    checkOutput();
    return 0;
  }

  private void print(FoundGames found, @Nullable Game game, List<GameSummary> games) {
    String count = Words.count(found.games(), "game");
    out()
        .println(
            game == null
                ? count + "."
                : count
                    + " of "
                    + Words.size(game)
                    + " "
                    + game.rule()
                    + " reached this position.");
    if (found.games() == 0) {
      out()
          .println(
              (game == null ? "Add" : "Give another --rule, or add")
                  + " games with: gomoku db import PATH");
    }
    found.next().forEach(next -> out().println("  " + DatabaseWords.next(next, BAR_WIDTH)));
    if (!games.isEmpty()) {
      out()
          .println(
              games.size() < found.games() ? "The last " + games.size() + " added:" : "The games:");
    }
    games.forEach(each -> out().println(row(each)));
  }

  static String row(GameSummary game) {
    return Text.clean("  " + DatabaseWords.players(game) + ": " + DatabaseWords.details(game));
  }

  private static Json json(FoundGames.Next next) {
    return new Json()
        .put("move", Objects.toString(next.point(), "pass"))
        .put("games", next.games())
        .put("x", next.xWins())
        .put("o", next.oWins())
        .put("draws", next.draws());
  }
}
