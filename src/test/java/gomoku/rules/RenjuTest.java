package gomoku.rules;

import static gomoku.Games.played;
import static gomoku.Games.points;
import static gomoku.Games.setUp;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Corpus;
import gomoku.rules.Outcome.Ending;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenjuTest {
  private static final Point H8 = Point.of("h8");

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "two threes,                   f8 g8 h6 h7,                '',       DOUBLE_THREE",
    "two split threes,             e8 g8 h5 h6,                '',       DOUBLE_THREE",
    "two fours,                    e8 f8 g8 h5 h6 h7,          d8 h4,    DOUBLE_FOUR",
    "two fours on one line,        e8 g8 i8 k8,                '',       DOUBLE_FOUR",
    "two fours on one line again,  e8 f8 i8 k8 l8,             '',       DOUBLE_FOUR",
    "six,                          e8 f8 g8 i8 j8,             '',       OVERLINE",
    "a four and two threes,        e8 f8 g8 h6 h7 f6 g7,       d8,       DOUBLE_THREE",
    "a four and a three,           e8 f8 g8 h6 h7,             d8,",
    "one straight four,            e8 f8 g8,                   '',",
    "a three that is blocked,      f8 g8 h6 h7,                e8,",
    "a three with no room,         f8 g8 h6 h7,                d8 j8,",
    "a three that leads to six,    f8 g8 h6 h7 c8 k8,          '',",
    "a four that leads to six,     c8 e8 f8 g8 h5 h6 h7,       i8,",
    "five beside six,              d8 e8 f8 g8 h5 h6 h7 h9 h10, '',",
    "a three whose four is a foul, e8 g8 h6 h7 f5 f6 f7,       f4,",
    "a three whose four is a five, e8 g8 h6 h7 f4 f5 f6 f7,    f3,"
  })
  void h8IsForbiddenOnlyForARealFoul(String shape, String x, String o, Foul foul) {
    Game game = setUp(15, Rule.RENJU, x, o, Stone.X);
    assertThat(game.forbidden().contains(H8)).isEqualTo(foul != null);
    if (foul == null) {
      assertThat(game.play(H8)).isInstanceOf(Game.class);
    } else {
      assertThat(game.play(H8)).isEqualTo(new Refusal.Forbidden(H8, foul));
    }
  }

  @Test
  void nothingIsForbiddenToOOrUnderAnotherRule() {
    assertThat(setUp(15, Rule.RENJU, "", "f8 g8 h6 h7", Stone.O).play(H8)).isInstanceOf(Game.class);
    assertThat(setUp(15, Rule.RENJU, "f8 g8 h6 h7", "", Stone.O).forbidden()).isEmpty();
    assertThat(setUp(15, Rule.STANDARD, "f8 g8 h6 h7", "", Stone.X).forbidden()).isEmpty();
  }

  @Test
  void aForbiddenMoveIsRefusedInPlayAndLosesInATournament() {
    Game game = played(15, Rule.RENJU, "f8 a1 g8 a3 h6 a5 h7 a7");
    assertThat(((Refusal) game.play(H8)).reason())
        .isEqualTo("h8 is forbidden to x: it makes a double three");
    assertThat(game.playOrForfeit(H8).orElseThrow().outcome())
        .contains(new Outcome(Stone.O, Ending.FOUL, List.of()));
  }

  @Test
  void xMustPassWhenOnlyForbiddenPointsAreLeft() {
    Game game =
        setUp(
            6,
            Rule.RENJU,
            "a1 b1 c1 e1 f1 c2 d2 a3 b3 e3 f3 c4 d4 a5 b5 e5 f5 c6 d6",
            "a2 b2 e2 f2 c3 d3 a4 b4 e4 f4 c5 d5 a6 b6 e6 f6",
            Stone.X);
    assertThat(game.mustPass()).isTrue();
    assertThat(game.pass().orElseThrow().mustPass()).isFalse();
  }

  @Test
  void thePublishedPositionsGiveExactlyTheirForbiddenPoints() {
    Map<String, Foul> kinds =
        Map.of("33", Foul.DOUBLE_THREE, "44", Foul.DOUBLE_FOUR, "overline", Foul.OVERLINE);
    List<Map<String, String>> rows = Corpus.table("renju-forbidden.tsv");
    assertThat(rows).hasSize(105);
    for (Map<String, String> row : rows) {
      Game game = setUp(15, Rule.RENJU, row.get("x"), row.get("o"), Stone.X);
      assertThat(game.forbidden())
          .as(row.get("id"))
          .containsExactlyInAnyOrderElementsOf(points(row.get("forbidden")));
      for (Point point : game.forbidden()) {
        String kind = row.get("kinds").replaceFirst(".*\\b" + point + ":(\\w+).*", "$1");
        assertThat(game.play(point))
            .as(row.get("id"))
            .isEqualTo(new Refusal.Forbidden(point, kinds.get(kind)));
      }
    }
  }
}
