package gomoku.tools.selfplay;

import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/**
 * A self-play game, as one line of text: the format's version, the rule, the size, the opening's
 * moves, and then {@code played,best,score} for each move that was searched.
 */
public record PlayedGame(Game opening, List<Turn> turns) {
  private static final String VERSION = "1";

  /** A searched move. What was played differs from the best when the game explored. */
  public record Turn(Point played, Point best, int score) {}

  /** Reads a line. */
  public static PlayedGame parse(String line) {
    String[] words = line.split(" ", -1);
    if (words.length < 3 || !words[0].equals(VERSION)) {
      throw new IllegalArgumentException("Not a self-play game of version 1: " + line);
    }
    Rule rule = Rule.valueOf(words[1].toUpperCase(Locale.ROOT));
    Game opening = Game.start(Integer.parseInt(words[2]), rule);
    List<Turn> turns = new ArrayList<>();
    for (int index = 3; index < words.length; index++) {
      String[] parts = words[index].split(",", -1);
      if (parts.length == 1) {
        opening = opening.play(Point.of(parts[0])).orElseThrow();
      } else {
        turns.add(new Turn(Point.of(parts[0]), Point.of(parts[1]), Integer.parseInt(parts[2])));
      }
    }
    return new PlayedGame(opening, turns);
  }

  /** Returns the line. */
  public String format() {
    StringJoiner line = new StringJoiner(" ");
    line.add(VERSION).add(opening.rule().toString()).add(Integer.toString(opening.size()));
    opening.moves().stream().map(Move::toString).forEach(line::add);
    turns.forEach(turn -> line.add(turn.played() + "," + turn.best() + "," + turn.score()));
    return line.toString();
  }
}
