package gomoku.engine.board;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Corpus;
import gomoku.Games;
import gomoku.engine.pattern.Threat;
import gomoku.rules.Board;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PositionTest {
  private final Position position = new Position();
  private final Position fresh = new Position();

  @ParameterizedTest
  @EnumSource
  void playingAndUndoingMatchLoadingAfresh(Rule rule) {
    Random random = new Random(1);
    for (int size = 5; size <= 20; size++) {
      Game game = Games.random(random, size, rule, 70);
      position.load(game.rewind(0));
      for (Move move : game.moves()) {
        if (move.point() == null) {
          position.pass();
        } else {
          position.play(Cells.of(move.point()));
        }
        assertSameAsLoaded(game.rewind(position.ply()));
      }
      while (position.ply() > 0) {
        position.undo();
        assertSameAsLoaded(game.rewind(position.ply()));
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void fivesFoursAndFoulsAreThoseOfTheRules(Rule rule) {
    Random random = new Random(2);
    int[] seen = new int[3];
    for (int round = 0; round < 150; round++) {
      Game game = unfinished(random, 7 + round % 14, rule);
      position.load(game);
      for (Point point : game.board().emptyPoints()) {
        int cell = Cells.of(point);
        int threat = position.threat(cell, position.side());
        boolean wins = !rule.winningLine(game.board(), point, game.toMove()).isEmpty();
        boolean foul = rule.foul(game.board(), point, game.toMove()).isPresent();
        assertThat(threat == Threat.FIVE).as("%s %s", game, point).isEqualTo(wins);
        assertThat(position.isForbidden(cell)).as("%s %s", game, point).isEqualTo(foul);
        if (!wins && !foul && !position.threats().has(position.side(), Threat.FIVE)) {
          long fives = fivePoints(game.board().with(point, game.toMove()), point, game);
          assertThat(threat >= Threat.FOUR).as("%s %s", game, point).isEqualTo(fives > 0);
          assertThat(threat < Threat.OPEN_FOUR || fives > 1).as("%s %s", game, point).isTrue();
          seen[(int) Math.min(fives, 2)]++;
        }
      }
    }
    assertThat(Arrays.stream(seen).min().orElseThrow()).isGreaterThan(20);
  }

  @ParameterizedTest
  @EnumSource
  void theDefencesAreExactlyTheMovesThatStopEveryOpenFour(Rule rule) {
    Random random = new Random(3);
    Candidates candidates = new Candidates(position);
    for (int checked = 0; checked < 300; ) {
      Game game = unfinished(random, random.nextInt(7, 21), rule);
      position.load(game);
      int us = position.side();
      if (!candidates.isThreatened()
          || position.threats().has(0, Threat.FIVE)
          || position.threats().has(1, Threat.FIVE)) {
        continue;
      }
      List<Integer> expected = new ArrayList<>();
      for (Point point : game.board().emptyPoints()) {
        position.play(Cells.of(point));
        if (position.threats().has(us, Threat.FIVE)
            || !position.threats().has(us ^ 1, Threat.OPEN_FOUR)) {
          expected.add(Cells.of(point));
        }
        position.undo();
      }
      int[] cells = new int[Cells.COUNT];
      List<Integer> listed = Arrays.stream(cells, 0, candidates.list(cells, 0)).boxed().toList();
      assertThat(listed).as("%s", game).doesNotHaveDuplicates().containsAll(expected);
      // Under Renju a block can also turn a foul into a new threat, which the search then finds.
      assertThat(rule == Rule.RENJU || listed.size() == expected.size()).as("%s", game).isTrue();
      checked++;
    }
  }

  @ParameterizedTest
  @EnumSource
  void theBlocksAreExactlyTheMovesThatStopEveryFive(Rule rule) {
    Random random = new Random(4);
    int choices = 0;
    for (int checked = 0; checked < 300; ) {
      Game game = unfinished(random, random.nextInt(7, 12), rule);
      position.load(game);
      int them = position.side() ^ 1;
      if (!position.threats().has(them, Threat.FIVE)) {
        continue;
      }
      List<Integer> expected = new ArrayList<>();
      for (Point point : game.board().emptyPoints()) {
        position.play(Cells.of(point));
        if (!position.threats().has(them, Threat.FIVE)) {
          expected.add(Cells.of(point));
        }
        position.undo();
      }
      Blocks blocks = position.blocks();
      List<Integer> found = blocks.exist() ? List.of(blocks.first(), blocks.second()) : List.of();
      assertThat(found)
          .filteredOn(cell -> cell != Cells.NONE)
          .as("%s", game)
          .containsExactlyInAnyOrderElementsOf(expected);
      choices += expected.size() > 1 ? 1 : 0;
      checked++;
    }
    assertThat(choices > 0).isEqualTo(rule.isCaro());
  }

  @Test
  void thePublishedForbiddenPointsAreFound() {
    List<Map<String, String>> rows = Corpus.table("renju-forbidden.tsv");
    assertThat(rows).isNotEmpty();
    for (Map<String, String> row : rows) {
      Game game = Games.setUp(15, Rule.RENJU, row.get("x"), row.get("o"), Stone.X);
      position.load(game);
      assertThat(game.board().emptyPoints())
          .filteredOn(point -> position.isForbidden(Cells.of(point)))
          .as(row.get("id"))
          .containsExactlyInAnyOrderElementsOf(Games.points(row.get("forbidden")));
    }
  }

  private static Game unfinished(Random random, int size, Rule rule) {
    Game game = Games.random(random, size, rule, random.nextInt(8, 45));
    return game.isOver() ? game.rewind(game.moveCount() - 1) : game;
  }

  private static long fivePoints(Board board, Point near, Game game) {
    return board.emptyPoints().stream()
        .filter(point -> point.distance(near) <= 4)
        .filter(point -> !game.rule().winningLine(board, point, game.toMove()).isEmpty())
        .count();
  }

  private void assertSameAsLoaded(Game game) {
    fresh.load(game);
    assertThat(describe(position, game)).as("%s", game).isEqualTo(describe(fresh, game));
  }

  private static List<Long> describe(Position position, Game game) {
    List<Long> facts = new ArrayList<>(List.of(position.key(), (long) position.moveAgo(1)));
    for (Point point : game.board().emptyPoints()) {
      facts.add(position.shapes(Cells.of(point)));
      facts.add((long) position.summaries(Cells.of(point)));
    }
    int[] cells = new int[Cells.COUNT];
    for (int side = 0; side < 2; side++) {
      for (int threat = Threat.DOUBLE_THREE; threat <= Threat.FIVE; threat++) {
        int count = position.threats().list(side, threat, cells, 0);
        Arrays.stream(cells, 0, count).forEach(cell -> facts.add((long) cell));
        facts.add(-1L);
      }
    }
    return facts;
  }
}
