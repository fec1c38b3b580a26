package gomoku.tools.puzzles;

import gomoku.coach.Puzzle;
import gomoku.engine.Engine;
import gomoku.engine.Limits;
import gomoku.engine.Line;
import gomoku.engine.Opponent;
import gomoku.engine.Skill;
import gomoku.rules.Game;
import gomoku.rules.Rule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntPredicate;

/** Plays one game between two of our levels, and looks in it for one good puzzle. */
final class Prospector {
  /** Past this a board is too crowded to be fun to read. */
  private static final int MOST_STONES = 44;

  private static final int FEWEST_STONES = 6;

  private static final long CHECKER_BUDGET = 30_000;
  private static final Limits GLANCE = Limits.NONE.withNodes(1_500);
  private static final Limits PROOF = Limits.NONE.withNodes(15_000);

  private final Engine engine = new Engine(4, 1);

  /** Returns a puzzle with the id 0, of a length that is wanted. */
  Optional<Puzzle> dig(long seed, IntPredicate wanted) {
    Random random = new Random(seed);
    List<Game> positions = selfPlay(random);
    Collections.shuffle(positions, random);
    for (Game game : positions) {
      Integer winIn = engine.analyze(game, GLANCE).best().winIn();
      if (winIn != null && wanted.test(winIn) && isSharp(game, winIn) && isShortest(game, winIn)) {
        return Optional.of(new Puzzle(0, game, winIn));
      }
    }
    return Optional.empty();
  }

  private List<Game> selfPlay(Random random) {
    // Seventeen games in twenty are 15x15 freestyle.
    Game game =
        switch (random.nextInt(20)) {
          case 0 -> Game.start(19, Rule.FREESTYLE);
          case 1 -> Game.start(11, Rule.FREESTYLE);
          case 2 -> Game.start(15, Rule.STANDARD);
          default -> Game.start(15, Rule.FREESTYLE);
        };
    Opponent player = new Opponent(new Skill.Level(random.nextInt(3, 7)), random.nextLong());
    List<Game> positions = new ArrayList<>();
    while (!game.isOver() && game.moveCount() <= MOST_STONES) {
      if (game.moveCount() >= FEWEST_STONES) {
        positions.add(game);
      }
      game = game.play(player.move(engine, game, 60_000, () -> false)).orElseThrow();
    }
    return positions;
  }

  /** The checker must agree with the engine, and find no shorter win, so that the grade is fair. */
  private static boolean isShortest(Game game, int winIn) {
    Checker checker = new Checker(game, CHECKER_BUDGET);
    return !checker.wins(winIn - 2) && checker.wins(winIn) && !checker.gaveUp();
  }

  /** A puzzle that many first moves solve teaches nothing: two at most may. */
  private boolean isSharp(Game game, int winIn) {
    List<Line> lines = engine.analyze(game, PROOF.withLines(3)).lines();
    Integer first = lines.get(0).winIn();
    Integer third = lines.get(lines.size() - 1).winIn();
    return first != null && first == winIn && (third == null || third < 0);
  }
}
