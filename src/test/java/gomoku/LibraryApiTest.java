package gomoku;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Holds the library to released-api.txt, which changes only at a release. */
public class LibraryApiTest {
  public interface Before {
    int LIMIT = 5;

    List<String> names();

    void play(int move);

    default void undo() {}
  }

  public interface After {
    int LIMIT = 6;

    List<Integer> names();

    default void play(int move) {}

    void undo();

    default void redo() {}

    void resign();
  }

  @Test
  void theLibraryKeepsAllThatWasReleased() throws Exception {
    List<String> breaks = new ArrayList<>();
    try (InputStream listing = getClass().getResourceAsStream("released-api.txt")) {
      String[] types = new String(listing.readAllBytes(), UTF_8).split("\\R(?=\\S)");
      assertThat(types).hasSizeGreaterThan(30);
      for (String type : types) {
        List<String> lines = type.lines().map(String::strip).toList();
        Set<String> released = Set.copyOf(lines.subList(1, lines.size()));
        breaks.addAll(LibraryApi.breaks(released, Class.forName(lines.get(0))));
      }
    }
    assertThat(breaks).isEmpty();
  }

  @Test
  void aChangeThatBreaksAProgramIsFoundAndAnAdditionIsNot() throws Exception {
    assertThat(LibraryApi.breaks(LibraryApi.promises(Before.class), After.class))
        .containsExactlyInAnyOrder(
            "After lost: static int LIMIT = 5",
            "After lost: List<String> names()",
            "After now requires List<Integer> names()",
            "After now requires void undo()",
            "After now requires void resign()");
  }
}
