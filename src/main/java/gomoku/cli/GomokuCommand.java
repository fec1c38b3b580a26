package gomoku.cli;

import gomoku.store.StoreException;
import gomoku.ui.Flags;
import gomoku.ui.OpenedMatch;
import gomoku.ui.Player;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code gomoku} itself: the home page, or the game that its flags describe. */
@Command(
    name = "gomoku",
    mixinStandardHelpOptions = true,
    versionProvider = GomokuCommand.Version.class,
    sortOptions = false,
    abbreviateSynopsis = true,
    description = {
      "Five in a row, in the terminal.",
      "With no flags it opens the menu; a flag that describes a game starts that game.",
      ""
    },
    commandListHeading = "%nCommands (each has its own --help):%n",
    footerHeading = "%nExamples:%n",
    footer = {
      "  gomoku --level 1                   an easy first game",
      "  gomoku --size 19 --ai-depth 4      a large board, against a strong opponent",
      "  gomoku --opening pro --clock 5+3   a fairer start, against the clock",
      "  gomoku --names Ann,Bo              two people at one keyboard",
      "  gomoku --continue                  go on where you left off",
      "  gomoku --load game.sgf --level 6   play on from a file",
      "  gomoku analyze --moves \"h8 i9\"     find the best move",
      "",
      "Each move is saved in $GOMOKU_HOME, or else in this system's data folder.",
      "Exit status: 0 done, 1 a bad file, position or environment, 2 bad usage."
    })
final class GomokuCommand implements Callable<Integer> {
  @Mixin private final GameFlags game = new GameFlags();
  @Mixin private final LocalFlags local = new LocalFlags();
  @Spec private CommandSpec spec;

  static final class Version implements IVersionProvider {
    static String number() {
      return Objects.requireNonNullElse(
          Main.class.getPackage().getImplementationVersion(), "(unpackaged)");
    }

    @Override
    public String[] getVersion() {
      return new String[] {"gomoku " + number()};
    }
  }

  @Override
  public Integer call() throws StoreException, IOException {
    try (LocalPlay play =
        new LocalPlay(flags(spec.commandLine()), local.threads.count, local.engine)) {
      Player player = play.player();
      Optional<OpenedMatch> opened =
          local.file != null
              ? Optional.of(player.matches().fromFlags().open(local.file))
              : game.game(player);
      play.run(game.isPlain(), front -> opened.ifPresent(front::play));
    }
    return 0;
  }

  private Flags flags(CommandLine command) {
    if (local.file != null && game.resumes()) {
      throw new ParameterException(command, "Give --load or --continue, not both.");
    }
    if (local.file == null && local.game != null) {
      throw new ParameterException(command, "--game picks a game of a file, so it needs --load.");
    }
    Flags flags = game.read(command, Objects.requireNonNullElse(local.game, 1));
    if (local.engine != null && flags.nameAnOpponent()) {
      throw new ParameterException(
          command, "--engine is the opponent, so it cannot go with a level or two players.");
    }
    return flags;
  }
}
