package gomoku.ui.words;

import gomoku.coach.BoardLine;
import gomoku.coach.BoardThreat;
import gomoku.coach.ForcedWin;
import gomoku.coach.Idea;
import gomoku.coach.Names;
import gomoku.coach.Phrases;
import gomoku.coach.Purpose;
import gomoku.coach.Refutation;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import gomoku.shape.Shape;
import java.util.List;
import java.util.stream.Collectors;

/** What moves, threats and forced wins are called. */
public record MoveWords(Names names) {

  /** "G11 blocks Fox's open three." A second purpose gets a sentence of its own. */
  public String sentence(Idea idea) {
    return Words.sentences(
        said(Phrases.point(idea.point()), idea),
        idea.purposes().size() > 1 ? said("It", idea.purposes().get(1), idea.side()) : "");
  }

  /** "Your G11 blocks Fox's open three." */
  public String owned(Idea idea) {
    return said(whoseMove(idea), idea);
  }

  /** "Your G11". */
  String whoseMove(Idea idea) {
    return names.whoseAtStart(idea.side()) + " " + Phrases.point(idea.point());
  }

  /** A move's chief purpose, under some name for the move. */
  String said(String move, Idea idea) {
    return idea.purposes().isEmpty()
        ? "%s starts new lines.".formatted(move)
        : said(move, idea.purposes().get(0), idea.side());
  }

  /** It names no empty point, since the board may be showing another line of play. */
  private String said(String move, Purpose purpose, Stone side) {
    String theirs = names.whose(side.opponent());
    if (purpose instanceof Purpose.Makes makes) {
      return "%s makes %s.".formatted(move, made(makes.shape(), makes.lines()));
    }
    if (purpose instanceof Purpose.Blocks blocks) {
      return (blocks.threat().blocks().isEmpty()
              ? "%s blocks one end of %s %s."
              : "%s blocks %s %s.")
          .formatted(move, theirs, blocks.threat().noun());
    }
    if (purpose instanceof Purpose.Denies denies) {
      return denies.shape().atLeast(Shape.DOUBLE_THREE)
          ? "%s takes the point of %s %s.".formatted(move, theirs, noun(denies.shape()))
          : "%s cuts %s %s on %s."
              .formatted(move, theirs, cut(denies.shape()), line(denies.lines().get(0)));
    }
    if (purpose instanceof Purpose.Prepares prepares) {
      return "%s prepares %s.".formatted(move, prepares.win().decisive().made().phrase());
    }
    Purpose.Stops stops = (Purpose.Stops) purpose;
    return stopping(stops).formatted(move, theirs, noun(stops.win().decisive().made()));
  }

  private static String stopping(Purpose.Stops stops) {
    return switch (stops.means()) {
      case TAKES_THE_POINT ->
          stops.at().equals(stops.win().decisive().point())
              ? "%s takes the point of %s %s."
              : "%s takes a point on the way to %s %s.";
      case SPOILS_THE_FOUR -> "%s takes away a four that %s attack needs.";
      case SPOILS_THE_THREE -> "%s takes away a three that %s attack needs.";
      case BLOCKS_WITH_A_FOUR -> "%s prepares a counter-four against %s attack.";
      case STRIKES_FIRST -> "%s strikes before %s %s.";
      case OTHER -> "%s gets in the way of %s %s.";
    };
  }

  /** Why a move in a puzzle or a lesson was wrong; empty if nothing can follow it. */
  public String refutation(Refutation refutation) {
    ForcedWin win = refutation.win();
    Idea reply = refutation.reply();
    if (win != null && win.line().size() == 1) {
      return "%s five at %s."
          .formatted(names.does(win.side(), "make"), Phrases.point(win.line().get(0)));
    }
    if (win != null) {
      return "%s by %s.".formatted(names.does(win.side(), "win"), win(win));
    }
    return reply == null ? "" : owned(reply);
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
