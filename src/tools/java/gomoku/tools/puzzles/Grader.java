package gomoku.tools.puzzles;

import gomoku.coach.Puzzle;
import gomoku.coach.PuzzleTheme;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import gomoku.shape.Shape;
import gomoku.shape.ShapeReader;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Gives a proved position its themes, and a rating estimated from what makes it hard to see. */
final class Grader {
  private static final int PER_STONE = 4;

  private Grader() {}

  static Puzzle win(Game game, int plies, List<Point> answers, List<Point> line) {
    Stone side = game.toMove();
    Set<PuzzleTheme> themes = EnumSet.noneOf(PuzzleTheme.class);
    List<Shape> made = new ArrayList<>();
    ShapeReader shapes = ShapeReader.of(game);
    for (int ply = 0; ply < line.size() - 1; ply += 2) {
      Point move = line.get(ply);
      Shape shape = shapes.made(move, side);
      // A block of the defender's four has to be played, so it is no part of the idea.
      if (shape.atLeast(Shape.OPEN_THREE) || shapes.making(Shape.FIVE, side.opponent()).isEmpty()) {
        made.add(shape);
      }
      if (ply == 0 && plies > 3 && !shapes.making(Shape.OPEN_FOUR, side.opponent()).isEmpty()) {
        themes.add(shape.holdsFour() ? PuzzleTheme.COUNTER_FOUR : PuzzleTheme.BLOCK_AND_ATTACK);
      }
      ShapeReader after = shapes.with(move, side);
      if (isTrap(after, side)) {
        themes.add(PuzzleTheme.FORBIDDEN_POINT);
      }
      shapes = after.with(line.get(ply + 1), side.opponent());
    }
    long threes =
        made.stream()
            .filter(shape -> !shape.holdsFour() && shape.atLeast(Shape.OPEN_THREE))
            .count();
    boolean quiet = !ShapeReader.of(game).made(line.get(0), side).atLeast(Shape.OPEN_THREE);
    addIf(themes, PuzzleTheme.QUIET_MOVE, quiet);
    addIf(themes, PuzzleTheme.FOUR_THREE, made.contains(Shape.FOUR_THREE));
    addIf(themes, PuzzleTheme.DOUBLE_THREE, made.contains(Shape.DOUBLE_THREE));
    addIf(themes, PuzzleTheme.DOUBLE_FOUR, made.contains(Shape.DOUBLE_FOUR));
    addIf(
        themes,
        PuzzleTheme.CHAIN_OF_FOURS,
        made.stream().allMatch(Shape::holdsFour) && made.size() >= 3);
    addIf(themes, PuzzleTheme.CHAIN_OF_THREES, threes >= 2);
    addIf(themes, PuzzleTheme.OPEN_FOUR, themes.isEmpty());
    int decoys = ShapeReader.of(game).making(Shape.OPEN_THREE, side).size() - answers.size();
    long rating =
        300
            + 140L * made.size()
            + 90 * threes
            + 15L * Math.min(decoys, 3 * made.size())
            + (quiet ? 440 : 0)
            + (themes.contains(PuzzleTheme.FORBIDDEN_POINT) ? 250 : 0);
    return puzzle(game, Puzzle.Kind.WIN, plies, rating, themes, answers, line);
  }

  /** The threat is the other side's win if the side to move were to pass. */
  static Puzzle defence(Game game, int plies, List<Point> answers, List<Point> threat) {
    Stone side = game.toMove();
    ShapeReader shapes = ShapeReader.of(game);
    Set<PuzzleTheme> themes = EnumSet.noneOf(PuzzleTheme.class);
    boolean fours = shapes.made(answers.get(0), side).holdsFour();
    Shape coming = shapes.made(threat.get(0), side.opponent());
    addIf(themes, PuzzleTheme.COUNTER_FOUR, fours);
    addIf(themes, PuzzleTheme.WHICH_END, !fours && coming == Shape.OPEN_FOUR);
    addIf(themes, PuzzleTheme.STOP_A_FORK, coming.isFork());
    addIf(themes, PuzzleTheme.STOP_A_CHAIN, !coming.atLeast(Shape.DOUBLE_THREE));
    long rating =
        350
            + 70L * threat.size()
            + 30L * plies
            - 80L * answers.size()
            + (answers.contains(threat.get(0)) ? 0 : 250)
            + (fours ? 200 : 0);
    return puzzle(game, Puzzle.Kind.DEFEND, plies, rating, themes, answers, threat);
  }

  /** Whether a side can make five on a point that the other may not play. */
  private static boolean isTrap(ShapeReader shapes, Stone side) {
    return shapes.making(Shape.OPEN_FOUR, side).stream()
        .anyMatch(point -> !shapes.allows(point, side.opponent()));
  }

  private static void addIf(Set<PuzzleTheme> themes, PuzzleTheme theme, boolean applies) {
    if (applies) {
      themes.add(theme);
    }
  }

  private static Puzzle puzzle(
      Game game,
      Puzzle.Kind kind,
      int plies,
      long rating,
      Set<PuzzleTheme> themes,
      List<Point> answers,
      List<Point> line) {
    int rounded = (int) (rating + (long) PER_STONE * game.moveCount()) / 10 * 10;
    List<Point> moves = game.moves().stream().map(Move::point).flatMap(Stream::ofNullable).toList();
    return new Puzzle(
        0, kind, plies, rounded, List.copyOf(themes), answers, line, game.rewind(0), moves);
  }
}
