package gomoku.ui;

import static java.nio.charset.StandardCharsets.UTF_8;

import gomoku.match.Autosave;
import gomoku.match.MatchRecord;
import gomoku.match.MatchState;
import gomoku.match.SaveTarget;
import gomoku.record.Format;
import gomoku.record.GameRecord;
import gomoku.record.Reading;
import gomoku.record.RecordException;
import gomoku.record.RecordReader;
import gomoku.rules.Game;
import gomoku.rules.Role;
import gomoku.store.SavedGames;
import gomoku.store.StoreException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * Where a study is saved as it goes. That is the player's own file, while it holds just what this
 * program wrote there. Otherwise it is a working copy among their saved games.
 */
public final class StudyFile {
  private static final String PREFIX = "study ";
  private static final int LONGEST_STEM = 20;

  private final Player player;
  private final SavedGames games;

  /** The player's own file; null while the working copy is in use. */
  private @Nullable Path path;

  private final Autosave autosave;
  private String copy;
  private volatile @Nullable String failure;
  private volatile @Nullable String news;
  private String title = "";

  /** What the file or the copy should hold now; null if it should not exist. */
  private @Nullable String written;

  /**
   * A study that is ready for the board.
   *
   * @param original another program's record, of which this is the player's changed copy
   * @param notes sentences that the player should see about it
   */
  public record Study(
      StudyFile file, GameRecord record, @Nullable GameRecord original, List<String> notes) {}

  private StudyFile(Player player) {
    this.player = player;
    games = player.store().games();
    copy = freshName();
    autosave = new Autosave(new Target(), player.unsaved());
  }

  /** Has a study retried, and named on quitting, as a game that could not be saved is. */
  private final class Target implements SaveTarget {
    @Override
    public Map<Role, String> write(MatchState state) {
      try {
        writeNow(state.source());
        failure = null;
        return Map.of();
      } catch (StoreException refused) {
        failure = refused.getMessage();
        return Map.of(Role.OPENER, refused.getMessage());
      }
    }

    @Override
    public SaveTarget forNextGame() {
      return this;
    }
  }

  /** A study that has no file until it is first changed. */
  public static Study of(Player player, GameRecord record, List<String> notes) {
    return new Study(
        new StudyFile(player), MatchRecord.readAsForeign(record).source(), null, notes);
  }

  public static boolean isStudy(SavedGames.Entry entry) {
    return entry.named() && entry.name().startsWith(PREFIX);
  }

  /** The working copy that was last changed, or else an empty board. */
  public static Study latest(Player player, Game empty) {
    Optional<SavedGames.Entry> last =
        player.store().games().list().stream().filter(StudyFile::isStudy).findFirst();
    try {
      return last.isPresent()
          ? resume(player, last.get())
          : of(player, GameRecord.of(empty), List.of());
    } catch (StoreException damaged) {
      return of(player, GameRecord.of(empty), List.of(damaged.getMessage()));
    }
  }

  public static Study resume(Player player, SavedGames.Entry entry) throws StoreException {
    StudyFile file = new StudyFile(player);
    String text = file.games.read(entry);
    file.copy = entry.name();
    file.written = text;
    return new Study(
        file,
        player.files().parse(entry, text).record(),
        null,
        List.of("This is your study as you left it; new starts another."));
  }

  /**
   * Opens a file, or on a server a named copy. Earlier work on another program's file is resumed.
   */
  public static Study open(Player player, String name, RecordReader reader) throws StoreException {
    if (!player.hostPaths()) {
      Reading reading = player.files().read(name, 1);
      return of(player, reading.record(), reading.warnings());
    }
    Path path = PlayerFiles.path(name);
    Reading reading;
    try {
      reading = reader.read(path);
    } catch (RecordException bad) {
      throw new StoreException(String.valueOf(bad.getMessage()));
    }
    Study study = of(player, reading.record(), reading.warnings());
    StudyFile file = study.file();
    String text = Format.sgf(study.record());
    file.title = String.valueOf(path.getFileName());
    if (Files.isWritable(path) && holds(path, text)) {
      file.path = path;
      file.written = text;
      return study;
    }
    String stem = file.title.replaceFirst("\\.\\w+$", "").replaceAll("[^\\w-]+", "_");
    file.copy =
        PREFIX
            + stem.substring(0, Math.min(stem.length(), LONGEST_STEM))
            + " "
            + HexFormat.of().toHexDigits(text.hashCode());
    SavedGames.Entry earlier = file.games.named(file.copy).orElse(null);
    if (earlier == null) {
      return study;
    }
    file.written = file.games.read(earlier);
    return new Study(
        file,
        player.files().parse(earlier, file.written).record(),
        study.record(),
        List.of("This has your earlier changes; undo goes back to the file."));
  }

  /** An empty board, whose file appears at its first change. */
  public static Study create(Player player, Path path, Game empty) {
    Study study = of(player, GameRecord.of(empty), List.of(path.getFileName() + " is a new file."));
    study.file().path = path;
    study.file().title = String.valueOf(path.getFileName());
    return study;
  }

  /** The name of the file that was opened or saved; empty if there is none. */
  public String title() {
    return title;
  }

  /** A name to offer for saving. */
  public synchronized String suggestion() {
    String stem = title.isEmpty() ? "study" : title.replaceFirst("\\.\\w+$", "");
    return path != null ? path.toString() : player.hostPaths() ? stem + ".sgf" : "my " + stem;
  }

  /** Whether saving under a name would replace a file that is not this study's own. */
  public synchronized boolean wouldReplace(String name) throws StoreException {
    return player.files().exists(name)
        && !(PlayerFiles.path(name).equals(path) && holds(PlayerFiles.path(name), written));
  }

  /** Saves a change, and returns anything that the player should know about where it went. */
  public Optional<String> save(GameRecord record) {
    news = null;
    autosave.save(MatchRecord.readAsForeign(record));
    return Optional.ofNullable(news);
  }

  /** Why the latest change is not saved, if it is not. */
  public Optional<String> failure() {
    return Optional.ofNullable(failure);
  }

  /** A retry comes on another thread. */
  private synchronized void writeNow(GameRecord record) throws StoreException {
    String text = Format.sgf(record);
    Path own = path;
    if (own != null && holds(own, written)) {
      player.files().saveAs(record, own.toString());
      written = text;
      return;
    }
    if (own != null || !Objects.equals(written, copyText())) {
      news =
          "Another program has changed "
              + (own != null ? title : "this study")
              + ", so your work goes on in a copy.";
      path = null;
      copy = freshName();
      written = null;
    } else if (written == null && !title.isEmpty()) {
      news = title + " is left as it is. Your changes are kept in a copy; save writes them out.";
    }
    games.writeNamed(copy, text);
    written = text;
  }

  /** Saves under a name, and returns what that loses. An SGF file takes the later changes too. */
  public synchronized List<String> saveAs(GameRecord record, String name) throws StoreException {
    if (name.matches("(?is).*\\.(lib|pos|rec|rif|xml|gz|svg)['\"]?")) {
      throw new StoreException("A study is saved as SGF or .psq. Use a name that ends in .sgf.");
    }
    List<String> losses = player.files().saveAs(record, name);
    String text = Format.sgf(record);
    if (player.hostPaths() && holds(PlayerFiles.path(name), text)) {
      if (path == null && written != null && written.equals(copyText())) {
        games.delete(games.named(copy).orElseThrow());
      }
      Path own = PlayerFiles.path(name);
      path = own;
      title = String.valueOf(own.getFileName());
      written = text;
    }
    return losses;
  }

  private @Nullable String copyText() throws StoreException {
    SavedGames.Entry entry = games.named(copy).orElse(null);
    return entry == null ? null : games.read(entry);
  }

  /** Null stands for no file. */
  private static boolean holds(Path file, @Nullable String text) {
    if (text == null) {
      return Files.notExists(file);
    }
    byte[] bytes = text.getBytes(UTF_8);
    try {
      return Files.isRegularFile(file)
          && Files.size(file) == bytes.length
          && Arrays.equals(Files.readAllBytes(file), bytes);
    } catch (IOException unreadable) {
      return false;
    }
  }

  private static String freshName() {
    return PREFIX + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextInt());
  }
}
