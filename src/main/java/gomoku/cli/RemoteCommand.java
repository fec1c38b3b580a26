package gomoku.cli;

import static java.util.concurrent.CompletableFuture.completedFuture;

import gomoku.club.DayGame;
import gomoku.club.DayGames;
import gomoku.club.Sanction;
import gomoku.lobby.LobbyConnection;
import gomoku.match.MatchRecord;
import gomoku.match.MatchState;
import gomoku.match.Member;
import gomoku.record.Format;
import gomoku.ssh.RemoteSession;
import gomoku.store.SavedGames;
import gomoku.store.StoreException;
import gomoku.ui.Flags;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** All that can follow {@code ssh host}: the game flags, {@code export}, and the club's lists. */
@Command(
    name = "ssh HOST --",
    sortOptions = false,
    customSynopsis = {
      "ssh -t NAME@HOST -- [FLAGS]",
      "       ssh NAME@HOST export > games.sgf",
      "       ssh NAME@HOST ratings | events | event N | games"
    },
    description = "With no flags it opens the menu. Without -t, flags start line mode.")
final class RemoteCommand {
  private static final String BANNED = "An admin has banned you from this server.";
  @Mixin private final GameFlags game = new GameFlags();

  @Option(names = "--lobby", description = "Go straight to the lobby.")
  private boolean lobby;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  private boolean help;

  @Parameters(hidden = true)
  private List<String> words = List.of();

  private Flags flags = Flags.NONE;
  private final ServerServices services;
  private final RemoteSession session;

  RemoteCommand(ServerServices services, RemoteSession session) {
    this.services = services;
    this.session = session;
  }

  /**
   * Only a {@link StoreException} is reported to the player: any other failure may name a host's
   * path.
   */
  CompletableFuture<Integer> run() throws IOException {
    PrintWriter err = new PrintWriter(session.errors());
    try {
      Member member = services.member(session.user());
      boolean admin = services.isAdmin(session.user());
      if (!admin && services.club().moderation().isUnder(member, Sanction.BAN)) {
        throw new Failure(BANNED);
      }
      if (parse(member, err)) {
        return completedFuture(ExitCode.OK);
      }
      if (!words.isEmpty()) {
        export(services.store(member).games(), member, err);
        return completedFuture(ExitCode.OK);
      }
      LobbyConnection connection = services.lobby().enter(member, admin);
      connection.onBan(() -> session.end(BANNED));
      session.allowIdleWhile(connection::isEntitledToWait);
      return new RemotePlay(
              session,
              services.player(session.user(), connection, flags),
              connection,
              services.pace())
          .play(game, lobby || flags.terms().isByDays(), services.consoles())
          .thenApply(left -> ExitCode.OK);
    } catch (ParameterException misuse) {
      return completedFuture(Errors.report(misuse));
    } catch (StoreException | Failure trouble) {
      return completedFuture(Errors.report(trouble, err));
    }
  }

  /** Reads the command into the fields, and returns whether that has already answered it. */
  private boolean parse(Member member, PrintWriter err) throws IOException, StoreException {
    // ssh has already joined the arguments with spaces, and none of ours needs quoting.
    String[] args =
        Stream.of(session.command().split("\\s+"))
            .dropWhile(List.of("", "gomoku", "--")::contains)
            .toArray(String[]::new);
    if (args.length == 0) {
      return false;
    }
    if (RemoteClubCommand.WORDS.contains(args[0])) {
      session
          .text()
          .write(
              new RemoteClubCommand(services.club(), member, services.lobby().unfinished(member))
                  .answer(args, err));
      return true;
    }
    CommandLine line = Parsing.configure(new CommandLine(this)).setErr(err);
    line.parseArgs(args);
    if (help) {
      session.text().write(line.getUsageMessage(Ansi.OFF));
      return true;
    }
    if (!words.isEmpty() && !List.of(args).equals(List.of("export"))) {
      throw new ParameterException(
          line, "This server takes only game flags, export, games, ratings, events or event.");
    }
    flags = game.readOnAServer(line);
    return false;
  }

  private void export(SavedGames games, Member member, PrintWriter err)
      throws IOException, StoreException {
    if (!games.areKept()) {
      throw new Failure(
          "Nothing is kept for a guest. Connect with the SSH key that you played with.");
    }
    Writer out = session.text();
    List<SavedGames.Entry> entries = new ArrayList<>(games.list());
    Collections.reverse(entries);
    for (SavedGames.Entry entry : entries) {
      try {
        out.write(games.read(entry).strip() + "\n");
      } catch (StoreException trouble) {
        Errors.report(trouble, err);
      }
    }
    List<MatchState> playing = new ArrayList<>(services.lobby().unfinished(member));
    DayGames byDays = services.club().dayGames();
    for (DayGame each : byDays.of(member)) {
      byDays.read(each).filter(state -> !state.isOver()).ifPresent(playing::add);
    }
    for (MatchState state : playing) {
      out.write(Format.sgf(MatchRecord.write(state)));
    }
    if (entries.isEmpty() && playing.isEmpty()) {
      err.println("You have no games here yet.");
    }
  }
}
