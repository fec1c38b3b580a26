package gomoku.record;

import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Stone;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A game and what is written about it: properties, and a {@link #tree} of variations, comments and
 * marks. Each property's value is one line that is safe to print: line breaks become spaces, and
 * control characters become visible signs.
 */
public final class GameRecord {
  private final Game game;
  private final Map<String, String> properties;
  private final Tree tree;

  /**
   * Makes a record with no variations, and copies and cleans the properties.
   *
   * @param properties text by SGF property name, such as {@code DT} for the date. A program may add
   *     its own, named in capital letters; they are written to the root node and read back from it.
   * @throws IllegalArgumentException if a name is not all capital letters, or is one that SGF uses
   *     for the game itself, such as {@code SZ}
   */
  public GameRecord(Game game, Map<String, String> properties) {
    this.game = game;
    this.properties = Collections.unmodifiableMap(cleaned(properties));
    String comment = this.properties.getOrDefault(Sgf.COMMENT, "");
    tree = Tree.of(game).withRootNotes(Notes.NONE.withComment(comment));
  }

  private GameRecord(Game game, Map<String, String> properties, Tree tree) {
    this.game = game;
    this.properties = properties;
    this.tree = tree;
  }

  /** Returns the record of a game with nothing written about it. */
  public static GameRecord of(Game game) {
    return new GameRecord(game, Map.of());
  }

  /** The root's comment outranks the property that holds it as one line. */
  static GameRecord of(Game game, Map<String, String> properties, Tree tree) {
    Map<String, String> cleaned = cleaned(properties);
    if (!tree.root().comment().isEmpty()) {
      cleaned.put(Sgf.COMMENT, SafeText.line(tree.root().comment()));
    } else if (!cleaned.getOrDefault(Sgf.COMMENT, "").isEmpty()) {
      cleaned.remove(Sgf.COMMENT);
    }
    return new GameRecord(game, Collections.unmodifiableMap(cleaned), tree);
  }

  /** Returns the size, rule, setup stones, moves and ending of the main line. */
  public Game game() {
    return game;
  }

  /** Returns the properties, in order of name. */
  public Map<String, String> properties() {
    return properties;
  }

  /** Returns the root of the tree, which stands for the position before the first move. */
  public Node tree() {
    return nodes().root();
  }

  /** Returns the name of a side's player, if the record gives one. */
  public Optional<String> player(Stone side) {
    return property(Sgf.player(side)).map(String::strip).filter(name -> !name.isEmpty());
  }

  /** Returns the value of a property, if the record has it. */
  public Optional<String> property(String name) {
    return Optional.ofNullable(properties().get(name));
  }

  /** Returns this record with the name of a side's player. */
  public GameRecord withPlayer(Stone side, String name) {
    return withProperty(Sgf.player(side), name);
  }

  /** Returns this record with a property set. {@code C} is the root's comment. */
  public GameRecord withProperty(String name, String value) {
    Map<String, String> changed = new TreeMap<>(properties());
    changed.put(name, value);
    return of(game, changed, replacingAtRoot(name, value));
  }

  /** Returns this record without a property, which it need not have. */
  public GameRecord withoutProperty(String name) {
    Map<String, String> changed = new TreeMap<>(properties());
    changed.remove(name);
    return of(game, changed, replacingAtRoot(name, ""));
  }

  /**
   * Returns this record with another game as its main line, at a cost in proportion to the game's
   * length. Moves of the old main line that are left behind stay as a variation if anything at or
   * below them is annotated or branches. Another size or rule keeps only the root's text.
   */
  public GameRecord withGame(Game other) {
    return new GameRecord(other, properties, tree.following(game, other));
  }

  Tree nodes() {
    return tree;
  }

  /** The main line must be as it was. */
  GameRecord withRoot(Node root) {
    return of(game, properties(), new Tree(root, nodes().length()));
  }

  /**
   * Takes another tree from the same start, and makes its first children the game, as far as they
   * are moves in turn. A result off the board stays only if the moves do.
   */
  GameRecord withFirstLineOf(Node root) {
    Game played = game.rewind(0).reopen();
    int length = 0;
    for (Node node = root; !node.children().isEmpty(); length++) {
      node = node.children().get(0);
      if (node.setup() != null
          || node.move().map(Move::side).orElse(played.toMove()) != played.toMove()) {
        break;
      }
      played = node.after(played);
    }
    Game main = played.moves().equals(game.moves()) ? game : played;
    return of(main, properties(), new Tree(root, length).forResultOf(game, main));
  }

  private Tree replacingAtRoot(String name, String value) {
    Notes notes = tree().notes();
    if (name.equals(Sgf.COMMENT)) {
      return nodes().withRootNotes(notes.withComment(SafeText.line(value)));
    }
    return notes.isEmpty() ? nodes() : nodes().withRootNotes(notes.without(name::equals));
  }

  private static Map<String, String> cleaned(Map<String, String> properties) {
    Map<String, String> cleaned = new TreeMap<>();
    for (Map.Entry<String, String> property : properties.entrySet()) {
      if (!Sgf.isInformation(property.getKey())) {
        throw new IllegalArgumentException("Not a name for a property: " + property.getKey());
      }
      cleaned.put(property.getKey(), SafeText.line(property.getValue()));
    }
    return cleaned;
  }

  /** Records are equal when they have the same game, properties and tree. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GameRecord record
        && game.equals(record.game)
        && properties().equals(record.properties())
        && nodes().equals(record.nodes());
  }

  @Override
  public int hashCode() {
    return 31 * game.hashCode() + properties().hashCode();
  }

  @Override
  public String toString() {
    return game + " " + properties;
  }
}
