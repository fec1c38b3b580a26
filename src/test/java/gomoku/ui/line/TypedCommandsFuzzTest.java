package gomoku.ui.line;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Fuzz;
import gomoku.match.Terms;
import gomoku.store.Store;
import gomoku.ui.Flags;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class TypedCommandsFuzzTest {
  private static final List<String> SCRIPTS =
      List.of(
          "new level 1 size 9 renju pro 5+3|e5|d4|a1|undo|redo|draw|board 2|from 1|moves|rematch|resign",
          "new names Ann,Bo swap2 7x7|a1|b2|c3|two|d4|e5|take o|draw|yes|undo|count 3|threats|new",
          "new two-players|(;GM[4]SZ[9]C[a];B[aa]LB[bb:A](;W[cc]C[b])(;W[dd]))|browse|start|next|d6|variation|main|play",
          "save one|load one|games 1|open 1|delete 1|n|continue|set marks on|progress|help|wait|back",
          "learn|a1|hint|h6|next|previous|board|back|lobby|e5 f6 g7|1. h8 i9");

  @Test
  void noLineOfCommandsBreaksLineMode() {
    Fuzz.text(
        60,
        SCRIPTS,
        script -> {
          Flags quick = new Flags(Terms.DEFAULT, Set.of(), 1L, 1L, 1, false);
          String said = Script.run(Script.player(Store.none(), false, quick), script);
          assertThat(said).endsWith("Goodbye.\n").doesNotContain("\033");
        });
  }
}
