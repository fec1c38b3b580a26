package gomoku.record;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Corpus;
import gomoku.Games;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Outcome;
import gomoku.rules.Rule;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Files that other programs really wrote. */
class CorpusTest {
  @Test
  void everyFileOpensAsDescribedAndSurvivesSgf() throws RecordException {
    List<Map<String, String>> rows = Corpus.table("records.tsv");
    assertThat(rows).hasSize(47);
    for (Map<String, String> row : rows) {
      String name = row.get("file");
      Reading reading = new RecordReader().read(Corpus.path("records/" + name));
      assertThat(describe(reading.game()))
          .as(name)
          .containsExactly(
              row.get("size"), row.get("stones"), row.get("last_move"), row.get("five"));
      assertThat(Records.read(Format.sgf(reading.record())).record()).isEqualTo(reading.record());
      if (reading.format() == Format.PSQ) {
        assertThat(reading.warnings())
            .as(name)
            .hasSize(row.get("notes").contains("occupied") ? 1 : 0);
        assertThat(reading.game().rule())
            .as(name)
            .isEqualTo(
                name.contains("renju")
                    ? Rule.RENJU
                    : name.contains("standard") ? Rule.STANDARD : Rule.FREESTYLE);
      }
    }
  }

  @Test
  void everySgfTreeIsReadWholeAndSurvivesSgf() throws RecordException {
    List<Map<String, String>> rows =
        Corpus.table("trees.tsv").stream().filter(row -> row.get("file").endsWith(".sgf")).toList();
    assertThat(rows).hasSize(2);
    for (Map<String, String> row : rows) {
      Reading reading = new RecordReader().read(Corpus.path("trees/" + row.get("file")));
      GameRecord record = reading.record();
      assertThat(reading.warnings()).isEmpty();
      assertThat("" + record.tree().moveCount()).isEqualTo(row.get("moves in all variations"));
      if (!row.get("main line").equals("-")) {
        assertThat(record.game()).isEqualTo(Games.played(row.get("main line")));
      }
      assertThat(new RecordReader().read(Format.sgf(record)).record()).isEqualTo(record);
    }
  }

  @Test
  void aLargeAnalysisKeepsEveryCommentAndLabel() throws RecordException {
    GameRecord record =
        new RecordReader().read(Corpus.path("trees/tao-opening-analysis.sgf")).record();
    assertThat(Records.nodes(record).filter(node -> !node.comment().isEmpty()).count())
        .isEqualTo(886);
    assertThat(Records.nodes(record).mapToInt(node -> node.marks().size()).sum()).isEqualTo(13_767);
  }

  private static List<String> describe(Game game) {
    return List.of(
        "" + game.size(),
        "" + (game.size() * game.size() - game.board().emptyPoints().size()),
        game.lastMove().map(Move::toString).orElse("-"),
        game.outcome()
            .filter(outcome -> outcome.ending() == Outcome.Ending.FIVE)
            .map(outcome -> outcome.winner().toString())
            .orElse("-"));
  }
}
