package gomoku.record;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Corpus;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Outcome;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files that other programs really wrote. */
class CorpusTest {
  @Test
  void everyFileOpensAsDescribedAndSurvivesSgf() throws RecordException {
    List<Map<String, String>> rows = Corpus.table("records.tsv");
    assertThat(rows).hasSize(47);
    for (Map<String, String> row : rows) {
      String name = row.get("file");
      RecordReader reader =
          row.get("notes").contains("bytes are GB2312")
              ? new RecordReader().withForcedCharset(Charset.forName("GB2312"))
              : new RecordReader();
      Reading reading = reader.read(Corpus.path("records/" + name));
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
    List<Map<String, String>> rows = Corpus.table("trees.tsv");
    assertThat(rows).isNotEmpty();
    for (Map<String, String> row : rows) {
      Reading reading = new RecordReader().read(Corpus.path("trees/" + row.get("file")));
      GameRecord record = reading.record();
      assertThat(reading.warnings()).isEmpty();
      assertThat("" + record.tree().moveCount()).isEqualTo(row.get("moves in all variations"));
      if (!row.get("main line").equals("-")) {
        assertThat(record.game()).hasToString("15x15 freestyle " + row.get("main line"));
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

  @ParameterizedTest
  @CsvSource({
    "piskvork.rec, 20x20 freestyle j11 k10 j10, a.exe, , 1",
    "playok-rule.txt, 15x15 standard c3 k10 d3 k11 e3 k12 g3 a15 h3 k13 f3 k14, ann, O, 1",
    "playok-tags.txt, 15x15 standard h8 i9 j8 i8 i7, ann, X, 1",
    "playok-many.txt, 15x15 standard h8 i9 j8, ann, X, 2",
    "playok-link.txt, 15x15 standard h8 i9 j8, , , 1",
    "rif.rif, 15x15 freestyle h8 h9 j10 g7 i9, , X, 1",
    "c5.txt, 15x15 freestyle h8 i9 g7, Team A, X, 1"
  })
  void reportedFilesAreRead(String file, String game, String x, Stone winner, int games)
      throws RecordException {
    Reading reading = new RecordReader().read(Corpus.path("reports/" + file));
    assertThat(reading.game()).hasToString(game);
    assertThat(reading.record().player(Stone.X).orElse(null)).isEqualTo(x);
    assertThat(reading.game().outcome().map(Outcome::winner).orElse(null)).isEqualTo(winner);
    assertThat(reading.games()).isEqualTo(games);
    assertThat(reading.warnings()).hasSize(games - 1);
  }

  @Test
  void everyTreeGoesToLibAndBack() throws RecordException {
    for (Map<String, String> row : Corpus.table("trees.tsv")) {
      GameRecord record = new RecordReader().read(Corpus.path("trees/" + row.get("file"))).record();

      assertThat(LibWriterTest.outline(LibWriterTest.throughLib(record, "GBK")))
          .as(row.get("file"))
          .isEqualTo(LibWriterTest.outline(record));
    }
  }
}
