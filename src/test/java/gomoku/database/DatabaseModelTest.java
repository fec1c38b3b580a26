package gomoku.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gomoku.Fuzz;
import gomoku.Games;
import gomoku.record.GameRecord;
import gomoku.record.RecordException;
import gomoku.record.RecordReader;
import gomoku.record.TreeCursor;
import gomoku.rules.Game;
import gomoku.rules.Stone;
import gomoku.store.Document;
import gomoku.store.SavedGames;
import gomoku.store.Store;
import gomoku.store.StoreException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Whatever was imported can be got back: each note at its place, in a game of its own date, event
 * and round. The model is the list of what has been imported, and of the player's own files.
 */
class DatabaseModelTest {
  private static final Pattern NOTE = Pattern.compile("note\\d+");

  @TempDir Path folder;

  /** What a record says, each thing as "place: text". */
  private record Copy(String sgf, GameRecord record, List<String> facts) {}

  @Test
  void nothingThatWasImportedIsLost() {
    Fuzz.run(
        5,
        random -> random,
        random -> {
          Path home = Files.createTempDirectory(folder, "home");
          // A second connection stays open, as the study board's does.
          try (GameDatabase beside = GameDatabase.open(home)) {
            new Run(random, home, beside).run();
          }
          org.assertj.core.util.Files.delete(home.toFile());
        });
  }

  private static final class Run {
    private final Random random;
    private final Path home;
    private final GameDatabase beside;
    private final SavedGames saved;
    private final List<Copy> imported = new ArrayList<>();
    private final Map<String, Copy> own = new HashMap<>();
    private int notes;

    Run(Random random, Path home, GameDatabase beside) {
      this.beside = beside;
      this.random = random;
      this.home = home;
      saved = Store.at(home).games();
    }

    void run() throws Exception {
      for (int step = 0; step < 25; step++) {
        switch (random.nextInt(8)) {
          case 0 -> finishAGame();
          case 1 -> deleteAGame();
          case 2 -> interrupt();
          case 3 -> importAgain();
          default -> importNew();
        }
        check();
      }
    }

    private void importNew() throws Exception {
      List<Copy> copies = Stream.generate(this::copy).limit(1 + random.nextInt(3)).toList();
      Import.Counts counts = add(copies, () -> {});
      assertThat(counts.added() + counts.known()).isEqualTo(copies.size());
      imported.addAll(copies);
    }

    private void importAgain() throws Exception {
      if (!imported.isEmpty()) {
        List<Copy> again = List.of(Fuzz.pick(random, imported));
        assertThat(add(again, () -> {}).added()).as(again.get(0).sgf()).isZero();
        List<Copy> before = export();
        assertThat(add(again, () -> {})).isEqualTo(new Import.Counts(0, 1, 0, 0));
        assertThat(export()).isEqualTo(before);
      }
    }

    /** While it reads, or in the midst of its writing. */
    private void interrupt() throws Exception {
      List<Copy> before = export();
      List<Copy> copies = List.of(copy(), copy(), parse("(;PB[Last];B[aa])"));
      if (random.nextBoolean()) {
        Runnable stop =
            () -> {
              throw new CancellationException();
            };
        assertThatThrownBy(() -> add(copies, stop)).isInstanceOf(CancellationException.class);
      } else {
        try (GameDatabase database = GameDatabase.open(home)) {
          database.file.update(
              "CREATE TEMP TRIGGER stop BEFORE INSERT ON positions"
                  + " BEGIN SELECT RAISE(ABORT, ''); END");
          assertThatThrownBy(() -> add(database, copies, () -> {}))
              .isInstanceOf(StoreException.class);
        }
      }
      assertThat(export()).isEqualTo(before);
    }

    private void finishAGame() throws Exception {
      Copy game = parse("(;PB[" + pick("Ann", "Me") + "]DT[2024-05-01]RE[B+R];B[hh];W[ig])");
      Document file = saved.newFile();
      file.write(game.sgf());
      own.put(file.name(), game);
    }

    private void deleteAGame() throws Exception {
      if (!own.isEmpty()) {
        SavedGames.Entry entry = Fuzz.pick(random, saved.list());
        saved.delete(entry);
        own.remove(entry.name());
      }
    }

    private void check() throws Exception {
      List<Copy> held = export();
      for (Copy copy : Stream.concat(imported.stream(), own.values().stream()).toList()) {
        assertThat(held).as(copy.sgf()).anyMatch(game -> holds(game, copy));
      }
      assertThat(held.stream().filter(Run::isMine).count())
          .isEqualTo(own.values().stream().filter(Run::isMine).count());
      FoundGames found = beside.search(Games.played("h8"), GameFilter.NONE);
      assertThat(found.games()).isEqualTo(held.size());
      assertThat(found.next().stream().mapToLong(FoundGames.Next::xWins).sum())
          .isEqualTo(
              held.stream()
                  .filter(it -> GameResult.of(it.record().game()) == GameResult.X_WINS)
                  .count());
    }

    private static boolean isMine(Copy game) {
      return game.sgf().contains("PB[Me]");
    }

    private static boolean holds(Copy game, Copy copy) {
      Game ours = game.record().game();
      Game theirs = copy.record().game();
      return ours.moves().equals(theirs.moves())
          && game.record().player(Stone.X).equals(copy.record().player(Stone.X))
          && Stream.of("DT", "EV", "RO")
              .allMatch(name -> value(game, name).startsWith(value(copy, name)))
          && (!theirs.isOver() || ours.equals(theirs) || game.sgf().contains(result(copy)))
          && game.facts().containsAll(copy.facts());
    }

    private static String result(Copy copy) {
      return "RE is: " + copy.sgf().replaceFirst("(?s).*RE\\[(.*?)].*", "$1");
    }

    private static String value(Copy copy, String name) {
      return copy.record().property(name).orElse("");
    }

    /** One of a few games, with more or less written about it. */
    private Copy copy() {
      return parse(
          "(;PB[Ann]"
              + pick("", "DT[2024]", "DT[2024-05-01]", "DT[2024-05-01]", "DT[2025]")
              + pick("", "", "EV[Spring]", "EV[Autumn]")
              + pick("", "", "", "RO[1]", "RO[2]")
              + pick("", "RE[B+R]", "RE[B+R]", "RE[B+T]", "RE[W+R]")
              + pick("", "", "SO[" + note() + "]")
              + pick("", "", "C[" + note() + "]")
              + ";B[hh]"
              + pick("", "", "C[" + note() + "]", "LB[aa:" + note() + "]", "N[" + note() + "]")
              + pick("", "", "", ";C[" + note() + "]")
              + "(;W[ig]"
              + pick("", "", "", ";B[jf]", "(;)(;B[cc]C[" + note() + "])")
              + ")"
              + variation()
              + variation()
              + ")");
    }

    private String variation() {
      String move = pick("W[aa]", "W[ig]", "W[aa];B[bb]", "AB[oo]");
      return pick("", "", "(;" + move + ")", "(;" + move + "C[" + note() + "])");
    }

    private String note() {
      return "note" + notes++;
    }

    private String pick(String... choices) {
      return Fuzz.pick(random, List.of(choices));
    }

    private Import.Counts add(List<Copy> copies, Runnable meanwhile) throws Exception {
      try (GameDatabase database = GameDatabase.open(home)) {
        return add(database, copies, meanwhile);
      }
    }

    private Import.Counts add(GameDatabase database, List<Copy> copies, Runnable meanwhile)
        throws Exception {
      String text = copies.stream().map(Copy::sgf).collect(Collectors.joining("\n"));
      Path file = Files.writeString(home.resolve("import.sgf"), text);
      return new Import(database, new RecordReader(), problem -> {})
          .run(List.of(file), done -> meanwhile.run());
    }

    private List<Copy> export() throws StoreException {
      List<Copy> games = new ArrayList<>();
      try (GameDatabase database = GameDatabase.open(home)) {
        for (int id : database.search(GameFilter.NONE).ids().toArray()) {
          games.add(parse(database.sgf(id)));
        }
      }
      return games;
    }

    private static Copy parse(String sgf) {
      try {
        GameRecord record = new RecordReader().read(sgf).record();
        List<String> facts = new ArrayList<>();
        collect(TreeCursor.start(record), record.property("SO").orElse(""), facts);
        return new Copy(sgf, record, facts);
      } catch (RecordException e) {
        throw new AssertionError(sgf, e);
      }
    }

    private static void collect(TreeCursor place, String more, List<String> facts) {
      Game game = place.game();
      String where = game.board().stones(Stone.X) + " " + game.board().stones(Stone.O) + ": ";
      facts.add(where);
      String all = more + place.node().comment() + place.node().marks() + place.node().properties();
      NOTE.matcher(all).results().forEach(note -> facts.add(where + note.group()));
      place.children().forEach(child -> collect(child, "", facts));
    }
  }
}
