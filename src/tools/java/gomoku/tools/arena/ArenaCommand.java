package gomoku.tools.arena;

import gomoku.arena.Contestant;
import gomoku.cli.MatchCommand;
import java.io.IOException;
import java.util.Map;
import picocli.CommandLine.Command;

/** {@code gomoku match}, with an own engine whose weights and tunables can be set. */
@Command(
    name = "arena",
    description = "Plays a match, and gives the first engine's score.",
    footer = {"  gomoku-tools arena own,max_node=10000,weights=next.bin own,max_node=10000"})
public final class ArenaCommand extends MatchCommand {
  @Override
  protected Contestant own(Map<String, String> settings, int millis) throws IOException {
    return TunableEngine.of(settings, millis);
  }
}
