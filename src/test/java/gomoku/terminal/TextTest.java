package gomoku.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class TextTest {
  @Test
  void measuresInColumns() {
    assertThat(Text.width("五子棋 é")).isEqualTo(8);
    assertThat(Text.fit("五子棋五子棋", 8)).isEqualTo("五子...");
  }

  @Test
  void wrapsBetweenWordsAndCutsOnlyAWordThatIsTooLong() {
    assertThat(Text.wrap("five in a row\nabcdefghij", 7))
        .containsExactly("five in", "a row", "abcdefg", "hij");
  }

  @Property(tries = 200, seed = "1")
  void anyTextWrapsWithinTheWidthAndHoldsNoControlCode(
      @ForAll @StringLength(max = 60) String text, @ForAll @IntRange(min = 2, max = 20) int width) {
    assertThat(Text.wrap(text, width))
        .allMatch(line -> Text.width(line) <= width)
        .allMatch(line -> line.chars().noneMatch(Character::isISOControl));
  }
}
