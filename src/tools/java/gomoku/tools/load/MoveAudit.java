package gomoku.tools.load;

import gomoku.record.GameRecord;
import gomoku.record.RecordException;
import gomoku.record.RecordReader;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Looks in a stopped server's files for the moves that were sent to it. */
final class MoveAudit {
  private record Entry(String player, Placement placement) {}

  private final Map<Entry, Integer> onDisk = new HashMap<>();

  MoveAudit(Path home) throws IOException, RecordException {
    List<Path> files;
    try (Stream<Path> tree = Files.walk(home)) {
      files = tree.filter(file -> file.toString().endsWith(".sgf")).toList();
    }
    // Both players have a copy of a game between them, and its moves must count once.
    Set<GameRecord> records = new HashSet<>();
    for (Path file : files) {
      GameRecord record = new RecordReader().read(file).record();
      boolean shared =
          record.player(Stone.X).orElse("").contains("#")
              && record.player(Stone.O).orElse("").contains("#");
      if (!shared || records.add(record)) {
        note(record);
      }
    }
  }

  /**
   * Returns how many of a player's stones are on disk, each in the position where it was played.
   */
  int found(String player, List<Placement> sent) {
    int found = 0;
    for (Placement placement : sent) {
      found += onDisk.merge(new Entry(player, placement), -1, Integer::sum) >= 0 ? 1 : 0;
    }
    return found;
  }

  private void note(GameRecord record) {
    Game game = record.game();
    List<Move> moves = game.moves();
    for (int number = 0; number < moves.size(); number++) {
      Point point = moves.get(number).point();
      String name = record.player(moves.get(number).side()).orElse("").replaceFirst("#.*", "");
      if (point != null) {
        onDisk.merge(
            new Entry(name, Placement.on(game.rewind(number).board(), point)), 1, Integer::sum);
      }
    }
  }
}
