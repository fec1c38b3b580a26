package gomoku.ui.line;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Fuzz;
import gomoku.book.Book;
import gomoku.record.Format;
import gomoku.record.RecordException;
import gomoku.record.RecordReader;
import gomoku.store.Store;
import gomoku.store.StoreException;
import gomoku.ui.Flags;
import gomoku.ui.Player;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Whatever a person wrote is in some file once they have quit, unless they undid it at the board
 * where they wrote it, agreed to replace the game that held it, or were told that the data folder
 * failed. Each edit writes a note of its own, and the model is the set of those that must be there.
 * What was put in the book stays there, whatever is undone, replaced or taken out afterwards.
 */
class StudyModelTest {
  private static final Pattern NOTE = Pattern.compile("note\\w+");
  private static final List<String> FILES = List.of("many.sgf", "foreign.sgf", "a.sgf", "b.sgf");

  /** No turn brings one of the points a1 to g8 onto another, so no label replaces another. */
  private static final int MOST_NOTES = 7 * 8;

  /** A step that undo takes back, and that wrote no note. */
  private static final String NO_NOTE = "";

  @TempDir Path folder;

  @Test
  void nothingThatWasWrittenIsLost() {
    Fuzz.run(
        12,
        random -> random,
        random -> {
          Path top = Files.createTempDirectory(folder, "run");
          new World(random, top).run();
          org.assertj.core.util.Files.delete(top.toFile());
        });
  }

  private static final class World {
    final Random random;
    final Path top;
    final Path files;
    final Path copies;
    final Set<String> owed = new TreeSet<>(List.of("noteA", "noteB", "noteC", "noteF"));
    final List<String> story = new ArrayList<>();
    final Set<String> owedByTheBook = new TreeSet<>();
    int notes;

    World(Random random, Path top) throws IOException {
      this.random = random;
      this.top = top;
      files = Files.createDirectory(top.resolve("files"));
      copies = Files.createDirectories(top.resolve("home/named"));
      Files.writeString(
          files.resolve("many.sgf"), "(;C[noteA];B[hh])(;C[noteB];B[aa])\n(;C[noteC];B[bb])");
      Files.writeString(files.resolve("foreign.sgf"), "(;C[noteF];B[hh];W[ig])");
    }

    void run() throws IOException {
      for (int evening = 0; evening < 4; evening++) {
        new Board(this, true).run();
        assertThat(onDisk()).as(String.join("\n", story)).containsAll(owed);
        assertThat(inTheBook()).as(String.join("\n", story)).containsAll(owedByTheBook);
      }
      try (Stream<Path> all = Stream.concat(Files.walk(files), Files.list(top.resolve("home")))) {
        assertThat(all).noneMatch(file -> file.toString().endsWith(".tmp"));
      }
    }

    /** A folder fails while a file stands in its place. */
    void failOrMend(Path place) throws IOException {
      story.add((Files.isDirectory(place) ? "fails: " : "mends: ") + place.getFileName());
      if (Files.isDirectory(place)) {
        Files.move(place, aside(place));
        Files.createFile(place);
      } else {
        Files.delete(place);
        Files.move(aside(place), place);
      }
    }

    Set<String> inTheBook() {
      Set<String> found = new HashSet<>();
      try (Book book = Book.open(top.resolve("home"))) {
        for (Book.Note note : book.search("booked", Integer.MAX_VALUE)) {
          found.addAll(note.comment().lines().toList());
        }
      } catch (StoreException damaged) {
        throw new AssertionError(damaged);
      }
      return found;
    }

    Set<String> onDisk() throws IOException {
      Set<String> found = new HashSet<>();
      for (Path place : List.of(files, copies)) {
        try (Stream<Path> all = Files.list(Files.isDirectory(place) ? place : aside(place))) {
          for (Path file : all.toList()) {
            for (int game = 1, games = 1; game <= games; game++) {
              games = read(file, game, found);
            }
          }
        }
      }
      return found;
    }

    /** Gathers the notes of one game, and returns how many games the file has. */
    static int read(Path file, int game, Set<String> notes) {
      try {
        var reading = new RecordReader().withGame(game).read(file);
        String sgf = Format.sgf(reading.record());
        NOTE.matcher(sgf).results().map(MatchResult::group).forEach(notes::add);
        return reading.games();
      } catch (RecordException damaged) {
        throw new AssertionError(damaged);
      }
    }

    private static Path aside(Path place) {
      return place.resolveSibling(place.getFileName() + "-aside");
    }
  }

  /** One copy of the program. It makes up each line when line mode asks for it. */
  private static final class Board extends Reader {
    private final World world;
    private final boolean isFirst;
    private final StringWriter out = new StringWriter();
    private final Deque<String> undos = new ArrayDeque<>();
    private final Deque<String> redos = new ArrayDeque<>();
    private final Set<String> written = new HashSet<>();
    private final Set<String> agreedToLose = new HashSet<>();
    private String last = "";
    private int left;

    Board(World world, boolean isFirst) {
      this.world = world;
      this.isFirst = isFirst;
      left = 2 + world.random.nextInt(isFirst ? 16 : 6);
    }

    void run() throws IOException {
      Player player = Script.player(Store.at(world.top.resolve("home")), true, Flags.NONE);
      new LineMode(player, new StreamLines(this, out)).run(front -> {});
      if (out.toString().contains("Leaving loses")) {
        assertThat(world.copies).as(String.join("\n", world.story)).isRegularFile();
        written.removeAll(world.onDisk());
        world.owed.removeAll(written);
      }
      player.close();
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
      String said = out.toString();
      out.getBuffer().setLength(0);
      if (!agreedToLose.isEmpty()) {
        agreedToLose.removeAll(world.onDisk());
        world.owed.removeAll(agreedToLose);
        agreedToLose.clear();
      }
      if (last.startsWith("load") && !said.matches("(?s).*(no such file|cannot be read).*")) {
        did(NO_NOTE);
        if (said.contains("earlier changes")) {
          did(NO_NOTE);
        }
      }
      last = last.isEmpty() ? "study" : said.contains("(y/n)") ? answer(said) : next();
      world.story.add((isFirst ? "" : "  second: ") + last.replace(world.files + "/", ""));
      (last + "\n").getChars(0, last.length() + 1, into, offset);
      return last.length() + 1;
    }

    /** A yes gives up the one game that the question is about. */
    private String answer(String question) {
      if (world.random.nextInt(4) == 0) {
        return "n";
      }
      Matcher game = Pattern.compile("Game (\\d+) of").matcher(question);
      if (question.contains("Replace it?")) {
        int number = game.find() ? Integer.parseInt(game.group(1)) : 1;
        World.read(Path.of(last.substring("save ".length())), number, agreedToLose);
      }
      return "y";
    }

    private String next() throws IOException {
      Random random = world.random;
      if (random.nextInt(Files.isDirectory(world.copies) ? 20 : 3) == 0) {
        world.failOrMend(world.copies);
      }
      if (random.nextInt(Files.isDirectory(world.files) ? 20 : 3) == 0) {
        world.failOrMend(world.files);
      }
      if (isFirst && random.nextInt(10) == 0) {
        new Board(world, false).run();
      }
      if (last.startsWith("comment")) {
        world.owedByTheBook.add(last.substring("comment ".length()));
        return "keep";
      }
      if (left-- == 0 || world.notes == MOST_NOTES) {
        return "quit";
      }
      Path file = world.files.resolve(Fuzz.pick(random, FILES));
      return switch (random.nextInt(15)) {
        case 12, 13 -> {
          did(NO_NOTE);
          yield "comment booked" + world.story.size();
        }
        case 14 -> "drop";
        case 0, 1, 2 -> "load " + file;
        case 3, 4 -> "save " + file;
        case 5, 6 -> step("undo", undos, redos);
        case 7 -> step("redo", redos, undos);
        case 8 -> {
          did(NO_NOTE);
          yield "new";
        }
        default -> edit();
      };
    }

    /** An empty board is the same when it is turned, so a turn follows a note. */
    private String edit() {
      if (last.startsWith("label") && world.random.nextBoolean()) {
        did(NO_NOTE);
        return "turn";
      }
      int number = world.notes++;
      String note = "note" + number;
      did(note);
      written.add(note);
      world.owed.add(note);
      return "label " + (char) ('a' + number % 7) + (1 + number / 7) + " " + note;
    }

    private void did(String note) {
      undos.push(note);
      redos.clear();
    }

    private String step(String word, Deque<String> from, Deque<String> to) {
      String note = from.poll();
      if (note != null) {
        to.push(note);
        if (word.equals("undo")) {
          world.owed.remove(note);
        } else if (!note.equals(NO_NOTE)) {
          world.owed.add(note);
        }
      }
      return word;
    }

    @Override
    public void close() {}
  }
}
