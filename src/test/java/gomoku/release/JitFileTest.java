package gomoku.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The JVM says nothing of an order for a method that has been renamed. */
class JitFileTest {
  static Stream<String> targets() throws IOException {
    return Files.readAllLines(Path.of("bin/jit.txt")).stream()
        .filter(line -> line.contains("::"))
        .map(line -> line.split(" ")[1].replace("*Kernel", "ScalarKernel"));
  }

  @ParameterizedTest
  @MethodSource("targets")
  void eachOrderNamesAMethodThatExists(String target) throws ClassNotFoundException {
    String[] parts = target.split("::");
    Class<?> owner = Class.forName(parts[0], false, getClass().getClassLoader());
    if (!parts[1].equals("*")) {
      assertThat(owner.getDeclaredMethods()).extracting(Method::getName).contains(parts[1]);
    }
  }
}
