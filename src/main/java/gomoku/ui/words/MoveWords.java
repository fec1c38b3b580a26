package gomoku.ui.words;

import gomoku.coach.BoardLine;
import gomoku.coach.BoardThreat;
import gomoku.coach.ForcedWin;
import gomoku.coach.Idea;
import gomoku.coach.Names;
import gomoku.coach.Phrases;
import gomoku.coach.Purpose;
import gomoku.rules.Point;
import gomoku.shape.Shape;
import java.util.List;
import java.util.stream.Collectors;

/** What moves, threats and forced wins are called. */
public record MoveWords(Names names) {
  /** More purposes than this make a sentence that nobody reads. */
  private static final int MOST_PURPOSES = 2;

  /** "G11 blocks Fox's open three." */
  public String sentence(Idea idea) {
    return Phrases.point(idea.point()) + " " + deed(idea) + ".";
  }

  /** "Your G11 blocks Fox's open three", with no full stop. */
  public String owned(Idea idea) {
    return whoseMove(idea) + " " + deed(idea);
  }

  /** "Your G11". */
  String whoseMove(Idea idea) {
    return names.whoseAtStart(idea.side()) + " " + Phrases.point(idea.point());
  }

  /** "blocks Fox's four and makes an open three on row 8". */
  String deed(Idea idea) {
    Purpose.Makes makes = idea.find(Purpose.Makes.class).orElse(null);
    boolean strikes =
        idea.find(Purpose.Stops.class)
            .filter(it -> it.means() == Purpose.Means.STRIKES_FIRST)
            .isPresent();
    if (makes != null && strikes && !idea.blocks()) {
      return "strikes first, with " + made(makes.shape(), makes.lines());
    }
    return idea.purposes().isEmpty()
        ? "starts new lines"
        : idea.purposes().stream()
            .limit(MOST_PURPOSES)
            .map(purpose -> clause(purpose, idea))
            .collect(Collectors.joining(" and "));
  }

  private String clause(Purpose purpose, Idea idea) {
    String theirs = names.whose(idea.side().opponent()) + " ";
    if (purpose instanceof Purpose.Makes makes) {
      return "makes " + made(makes.shape(), makes.lines());
    }
    if (purpose instanceof Purpose.Blocks blocks) {
      boolean open = blocks.threat().blocks().isEmpty();
      return "blocks " + (open ? "one end of " : "") + theirs + blocks.threat().noun();
    }
    if (purpose instanceof Purpose.Denies denies) {
      return denies.shape().atLeast(Shape.DOUBLE_THREE)
          ? "takes the point of " + theirs + noun(denies.shape())
          : "cuts " + theirs + cut(denies.shape()) + " on " + line(denies.lines().get(0));
    }
    if (purpose instanceof Purpose.Prepares prepares) {
      return "prepares " + brief(prepares.win());
    }
    return stopping((Purpose.Stops) purpose, theirs);
  }

  private static String stopping(Purpose.Stops stops, String theirs) {
    ForcedWin.Attack key = stops.win().decisive();
    String target = theirs + noun(key.made()) + " at " + Phrases.point(key.point());
    boolean atKey = stops.at().equals(key.point());
    String at = Phrases.point(stops.at());
    return switch (stops.means()) {
      case TAKES_THE_POINT ->
          atKey
              ? "takes the point of " + theirs + noun(key.made())
              : stops.at().equals(stops.win().line().get(0))
                  ? "takes the point where " + theirs + "attack starts"
                  : "takes a point on the way to " + target;
      case SPOILS_THE_FOUR -> "takes away the four that " + theirs + "attack needs at " + at;
      case SPOILS_THE_THREE -> "takes away the three that " + theirs + "attack needs at " + at;
      case BLOCKS_WITH_A_FOUR -> "turns the block at " + at + " into a four";
      case STRIKES_FIRST -> "strikes before " + target;
      case OTHER -> "gets in the way of " + target;
    };
  }

  /** What a stone cuts, if the other side would have made this shape there. */
  private static String cut(Shape denied) {
    return switch (denied) {
      case FOUR -> "three";
      case OPEN_THREE -> "open two";
      case THREE -> "two";
      default -> "line";
    };
  }

  private static String made(Shape shape, List<BoardLine> lines) {
    if (shape.atLeast(Shape.DOUBLE_THREE)) {
      return shape.phrase();
    }
    return (lines.size() > 1 ? noun(shape) + "s" : shape.phrase()) + " on " + lines(lines);
  }

  /** "a four-three at J8, along row 8 and the diagonal from G11", with what leads up to it. */
  public static String win(ForcedWin win) {
    List<ForcedWin.Attack> attacks = win.attacks();
    ForcedWin.Attack key = win.decisive();
    if (attacks.size() == 1) {
      return attack(key) + (key.trap() ? "" : ", along " + lines(key.lines()));
    }
    ForcedWin.Attack first = attacks.get(0);
    if (attacks.size() == 2) {
      return attack(first) + ", then " + attack(key);
    }
    if (!first.made().atLeast(Shape.OPEN_THREE)) {
      return attack(first) + ", then threats up to " + attack(key);
    }
    boolean fours = attacks.stream().allMatch(each -> each.made().holdsFour());
    return "a chain of %s from %s to %s"
        .formatted(fours ? "fours" : "threats", Phrases.point(first.point()), attack(key));
  }

  private static String brief(ForcedWin win) {
    return win.attacks().size() == 1
        ? attack(win.decisive())
        : "an attack from "
            + Phrases.point(win.line().get(0))
            + " to "
            + win.decisive().made().phrase();
  }

  private static String attack(ForcedWin.Attack attack) {
    String shape =
        attack.made().atLeast(Shape.OPEN_THREE)
            ? attack.made().phrase()
            : attack.blocks() ? "a block" : "a quiet move";
    return shape
        + " at "
        + Phrases.point(attack.point())
        + (attack.trap() ? " that x may not block" : "");
  }

  /** "an open three, H10 to J8". */
  static String threat(BoardThreat threat) {
    List<Point> stones = threat.stones();
    boolean open = threat.shape() == Shape.OPEN_FOUR || (!threat.isFour() && !threat.isSplit());
    return "%s %s, %s to %s"
        .formatted(
            open ? "an" : "a",
            threat.noun(),
            Phrases.point(stones.get(0)),
            Phrases.point(stones.get(stones.size() - 1)));
  }

  /** "G11, I9 or K7". */
  public static String anyOf(List<Point> points) {
    return Words.anyOf(points.stream().map(Phrases::point).toList());
  }

  static String inTurn(List<Point> points) {
    return points.stream().map(Phrases::point).collect(Collectors.joining(" "));
  }

  private static String noun(Shape shape) {
    return shape.phrase().replaceFirst("^an? ", "");
  }

  private static String lines(List<BoardLine> lines) {
    return lines.stream().limit(2).map(MoveWords::line).collect(Collectors.joining(" and "));
  }

  private static String line(BoardLine line) {
    return switch (line.direction()) {
      case ROW -> "row " + (line.from().row() + 1);
      case COLUMN -> "column " + (char) ('A' + line.from().column());
      case RISING, FALLING -> "the diagonal from " + Phrases.point(line.from());
    };
  }
}
