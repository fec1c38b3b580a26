package gomoku.ui.words;

import gomoku.coach.Phrases;
import gomoku.match.MatchState;
import gomoku.record.GameRecord;
import gomoku.rules.Decision;
import gomoku.rules.Opening;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** What the study board says of the game that it shows. */
public final class StudyWords {
  private StudyWords() {}

  /** Such as {@code Ann - Bo}; empty if the record names neither. */
  public static String players(GameRecord record) {
    String players =
        record.player(Stone.X).orElse("?") + " - " + record.player(Stone.O).orElse("?");
    return players.equals("? - ?") ? "" : players;
  }

  /** The choices that the stones do not show: who took which side, and the other fifths. */
  public static String opening(MatchState match) {
    PlayerNames names = PlayerNames.local(match);
    List<String> said = new ArrayList<>();
    int stones = 0;
    for (Opening.Done done : match.opening().history()) {
      stones += done.laidStone() ? 1 : 0;
      String name = names.name(done.step().by());
      if (done.decision() instanceof Decision.Side side) {
        said.add("%s took %s at move %s.".formatted(name, side, stones));
      } else if (done.decision() instanceof Decision.Count count) {
        said.add("%s asked for %s.".formatted(name, Words.count(count.count(), "fifth")));
      }
    }
    List<Point> others = match.opening().offersNotKept();
    if (!others.isEmpty()) {
      said.add(
          others.stream()
              .map(Phrases::point)
              .collect(Collectors.joining(" ", "Also offered: ", ".")));
    }
    return String.join(" ", said);
  }
}
