package gomoku.record;

import gomoku.rules.Game;
import gomoku.rules.Stone;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A game and what is written about it. Each value is one line that is safe to print: line breaks
 * become spaces, and control characters become visible signs.
 *
 * @param game the size, rule, setup stones, moves and ending
 * @param properties text by SGF property name, such as {@code DT} for the date. A program may add
 *     its own, named in capital letters; they are written to the root node and read back from it.
 */
public record GameRecord(Game game, Map<String, String> properties) {
  /**
   * Copies and cleans the properties.
   *
   * @throws IllegalArgumentException if a name is not all capital letters, or is one that SGF uses
   *     for the game itself, such as {@code SZ}
   */
  public GameRecord {
    Map<String, String> cleaned = new TreeMap<>();
    for (Map.Entry<String, String> property : properties.entrySet()) {
      if (!Sgf.isInformation(property.getKey())) {
        throw new IllegalArgumentException("Not a name for a property: " + property.getKey());
      }
      cleaned.put(property.getKey(), Text.printable(property.getValue()));
    }
    properties = Collections.unmodifiableMap(cleaned);
  }

  /** Returns the record of a game with nothing written about it. */
  public static GameRecord of(Game game) {
    return new GameRecord(game, Map.of());
  }

  /** Returns the name of a side's player, if the record gives one. */
  public Optional<String> player(Stone side) {
    return property(Sgf.player(side)).map(String::strip).filter(name -> !name.isEmpty());
  }

  /** Returns the value of a property, if the record has it. */
  public Optional<String> property(String name) {
    return Optional.ofNullable(properties.get(name));
  }

  /** Returns this record with the name of a side's player. */
  public GameRecord withPlayer(Stone side, String name) {
    return withProperty(Sgf.player(side), name);
  }

  /** Returns this record with a property set. */
  public GameRecord withProperty(String name, String value) {
    Map<String, String> changed = new TreeMap<>(properties);
    changed.put(name, value);
    return new GameRecord(game, changed);
  }

  /** Returns the same properties with another game. */
  public GameRecord withGame(Game other) {
    return new GameRecord(other, properties);
  }
}
