package gomoku.protocol;

import gomoku.engine.Analysis;
import gomoku.engine.Line;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The lines that Yixin-Board reads beyond the Gomocup protocol. It puts a point's row first. */
record YixinReplies(ManagerBoard board) {
  /** The ranges of its sliders; the table's is a power of two, in KiB. */
  static List<String> capabilities() {
    int tableBits = 31 - Integer.numberOfLeadingZeros(ManagerSettings.largestTable() << 10);
    return List.of(
        "MESSAGE INFO MAX_THREAD_NUM " + ManagerSettings.MAX_THREADS,
        "MESSAGE INFO MAX_HASH_SIZE " + tableBits);
  }

  String forbidden(List<Point> points) {
    return points.stream()
        .map(point -> String.format(Locale.ROOT, "%02d%02d", point.column(), board.fromTop(point)))
        .collect(Collectors.joining("", "FORBID ", "."));
  }

  /** One finished depth: marks for its board, and a line for its log about each move. */
  List<String> progress(Analysis analysis) {
    List<String> replies = new ArrayList<>(List.of("MESSAGE REALTIME REFRESH"));
    for (Line line : analysis.lines()) {
      boolean loses = line.winIn() != null && line.winIn() < 0;
      for (String mark : loses ? List.of("LOSE") : List.of("POS", "DONE")) {
        replies.add("MESSAGE REALTIME " + mark + " " + board.name(line.move()));
      }
    }
    Line best = analysis.best();
    replies.add("MESSAGE REALTIME BEST " + board.name(best.move()));
    replies.add("MESSAGE REALTIME VAL " + best.score());
    replies.add("MESSAGE REALTIME PV " + labels(best));
    for (Line line : analysis.lines()) {
      replies.add(
          String.format(
              Locale.ROOT,
              "MESSAGE depth %d, eval %s, nodes %d, %d ms: %s",
              analysis.depth(),
              score(line),
              analysis.nodes(),
              analysis.millis(),
              labels(line)));
    }
    return replies;
  }

  /** The stones of Swap2 that follow the {@code placed} on the board. */
  List<String> swap2Stones(int placed, List<Point> stones) {
    return IntStream.range(0, stones.size())
        .mapToObj(
            index ->
                "MESSAGE SWAP2 MOVE"
                    + (placed + index + 1)
                    + " "
                    + board.name(stones.get(index)).replace(',', ' '))
        .toList();
  }

  static String swap2Side(int placed, Stone taken) {
    return "MESSAGE SWAP2 SWAP" + (placed == 3 ? 1 : 2) + (taken == Stone.X ? " YES" : " NO");
  }

  private static String score(Line line) {
    Integer plies = line.winIn();
    return plies == null
        ? String.format(Locale.ROOT, "%+d", line.score())
        : (plies > 0 ? "+M" : "-M") + Math.abs(plies);
  }

  /** The moves as the edges of its board name them. */
  private String labels(Line line) {
    return line.moves().stream()
        .map(
            point ->
                Character.toString('A' + board.fromTop(point)) + (board.size() - point.column()))
        .collect(Collectors.joining(" "));
  }
}
