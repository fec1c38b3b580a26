package gomoku.database;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;

/**
 * What a game's record must say. An empty part asks for nothing.
 *
 * @param player words that one player's name must all hold, in any case and order
 * @param event the same for the event
 * @param from a date, or its start: {@code 2024}, {@code 2024-05} or {@code 2024-05-01}
 * @param to the last such date, which counts too
 */
public record GameFilter(String player, String event, String from, String to) {
  public static final GameFilter NONE = new GameFilter("", "", "", "");

  /** The SQL condition. It holds none of the user's text, which goes to {@code values}. */
  String condition(List<String> values) {
    String names =
        "(" + holds("x_key", player, values) + " OR " + holds("o_key", player, values) + ")";
    String all = names + " AND " + holds("event_key", event, values);
    if (from.isEmpty() && to.isEmpty()) {
      return all;
    }
    // "~" sorts after every longer date that begins alike.
    values.addAll(List.of(from, to + "~"));
    return all + " AND date <> '' AND date BETWEEN ? AND ?";
  }

  /** Text without its case and accents, which SQLite can drop only from ASCII. */
  static String key(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKD)
        .codePoints()
        .filter(letter -> Character.getType(letter) != Character.NON_SPACING_MARK)
        .map(Character::toLowerCase)
        .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
        .toString();
  }

  private static String holds(String column, String words, List<String> values) {
    List<String> wanted =
        Arrays.stream(key(words).split("[\\s,]+", 100)).filter(word -> !word.isEmpty()).toList();
    values.addAll(wanted);
    return "1" + (" AND instr(" + column + ", ?) > 0").repeat(wanted.size());
  }
}
