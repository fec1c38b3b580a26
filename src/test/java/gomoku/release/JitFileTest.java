package gomoku.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class JitFileTest {
  private static final Path FILE = Path.of("bin/jit.txt");

  /**
   * The vector kernel cannot be loaded without its module, so its interface stands for it. So does
   * their base class for the nodes of a regular expression.
   */
  static Stream<String> targets() throws IOException {
    return Files.readAllLines(FILE).stream()
        .filter(line -> line.contains("::"))
        .map(line -> line.split(" ")[1].replace("VectorKernel", "Kernel").replace("$*", "$Node"));
  }

  /** The JVM says nothing of an order for a method that has been renamed. */
  @ParameterizedTest
  @MethodSource("targets")
  void eachOrderNamesAMethodThatExists(String target) throws ClassNotFoundException {
    String[] parts = target.split("::");
    Class<?> owner = Class.forName(parts[0], false, getClass().getClassLoader());
    if (!parts[1].equals("*")) {
      assertThat(owner.getDeclaredMethods()).extracting(Method::getName).contains(parts[1]);
    }
  }

  /** It complains of a malformed order on standard output, which belongs to the game. */
  @Test
  void theJvmReadsItInSilence() throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process jvm = new ProcessBuilder(java, "-XX:CompileCommandFile=" + FILE, "-version").start();
    assertThat(jvm.getInputStream()).isEmpty();
  }
}
