package gomoku.record;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import gomoku.rules.Stone;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Short ways to read a record in a test. A "|" stands for a line break. */
final class Records {
  private Records() {}

  static Reading read(String text) throws RecordException {
    return read(text.replace('|', '\n').getBytes(UTF_8));
  }

  static Reading read(byte[] bytes) throws RecordException {
    return new RecordReader().read(new ByteArrayInputStream(bytes), "f");
  }

  /** The record's SGF after the rule, without its layout. */
  static String body(GameRecord record) {
    return Format.sgf(record)
        .replaceFirst("(?s).*?RU\\[\\w+](.*)\\)\n", "$1")
        .replaceAll("(?<=^|[\\])])\n", "")
        .replace('\n', '|');
  }

  static Stream<Node> nodes(GameRecord record) {
    Stream.Builder<Node> nodes = Stream.builder();
    record.tree().walk().forEachRemaining(nodes);
    return nodes.build();
  }

  /** Each game of a file as its moves and x's name, or the reason why it was skipped. */
  static List<String> all(RecordReader reader, Path folder, byte[] bytes)
      throws IOException, RecordException {
    List<String> seen = new ArrayList<>();
    reader.readAll(
        Files.write(folder.resolve("f"), bytes),
        new RecordReader.Listener() {
          @Override
          public void game(Reading reading) {
            seen.add(
                reading.game() + reading.record().player(Stone.X).map(" by "::concat).orElse(""));
          }

          @Override
          public void skipped(RecordException cause) {
            seen.add(cause.getMessage().replace(folder + File.separator, ""));
          }
        });
    return seen;
  }

  static String error(String text) {
    RecordException refusal = catchThrowableOfType(RecordException.class, () -> read(text));
    return refusal == null ? "no error" : refusal.getMessage();
  }
}
