package gomoku.ui.control;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.record.RecordReader;
import gomoku.record.TreeCursor;
import gomoku.rules.Symmetry;
import gomoku.store.Store;
import gomoku.ui.Flags;
import gomoku.ui.Study;
import gomoku.ui.control.UndoHistory.Version;
import gomoku.ui.line.Script;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The study is counted as 1.6 MB, of the 8 MiB that a server allows. */
class UndoHistoryTest {
  private final UndoHistory history = new UndoHistory(true);
  private Study study;
  private TreeCursor place;

  @BeforeEach
  void open() throws Exception {
    String sgf = "(;C[" + "-".repeat(100_000) + "];B[ab];W[hh])";
    study =
        Script.player(Store.none(), false, Flags.NONE)
            .studies()
            .fresh(new RecordReader().read(sgf).record(), List.of());
    place = study.at(2);
  }

  private void turn() {
    history.rememberTurn(place, Symmetry.QUARTER_TURN);
    place = place.turned(Symmetry.QUARTER_TURN);
  }

  private int undoAll() {
    int steps = 0;
    for (; history.canUndo(); steps++) {
      place = history.undo(new Version(study, place)).place();
    }
    return steps;
  }

  @Test
  void turnsKeepNoTreeSoAllOfThemCanBeUndone() {
    for (int count = 0; count < 101; count++) {
      turn();
    }
    assertThat(undoAll()).isEqualTo(101);
    assertThat(place).isEqualTo(study.at(2));
  }

  @Test
  void stepsThatHoldAWholeTreeAreForgottenPastTheBound() {
    for (int count = 0; count < 20; count++) {
      history.rememberEdit(new Version(study, place));
      place = place.withComment("Edit " + count);
      turn();
    }
    assertThat(undoAll()).isBetween(10, 11);
    assertThat(place.node().comment()).isEqualTo("Edit 14");
  }
}
