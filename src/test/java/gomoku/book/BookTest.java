package gomoku.book;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Corpus;
import gomoku.Fuzz;
import gomoku.Games;
import gomoku.engine.Analysis;
import gomoku.engine.Line;
import gomoku.record.Format;
import gomoku.record.GameRecord;
import gomoku.record.Reading;
import gomoku.record.RecordException;
import gomoku.record.RecordReader;
import gomoku.record.TreeCursor;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import gomoku.rules.Symmetry;
import gomoku.store.Store;
import gomoku.store.StoreException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BookTest {
  private static final LocalDate TODAY = LocalDate.of(2026, 1, 1);

  @TempDir Path home;
  private Book book;
  private final List<String> problems = new ArrayList<>();

  @BeforeEach
  void open() throws StoreException {
    book = Book.open(home);
  }

  @AfterEach
  void close() throws StoreException {
    book.close();
  }

  private BookImport.Counts add(String name, byte[] bytes) throws IOException, StoreException {
    return new BookImport(book, new RecordReader(), problems::add)
        .run(List.of(Files.write(home.resolve(name), bytes)), done -> {});
  }

  private BookImport.Counts add(String sgf) throws IOException, StoreException {
    return add("tree.sgf", sgf.getBytes(UTF_8));
  }

  private BookPosition look(String moves) throws StoreException {
    return book.look(Games.played(moves));
  }

  private void keep(Game game, String move, int depth, int score, Integer winIn)
      throws StoreException {
    book.keep(game, new Analysis(List.of(new Line(Games.points(move), score, winIn)), depth, 1, 1));
  }

  private static byte[] fixture(String name) throws IOException {
    try (InputStream bytes = BookTest.class.getResourceAsStream(name)) {
      return bytes.readAllBytes();
    }
  }

  /** The least of a position's eight diagrams. */
  private static String name(Game game) {
    return Stream.of(Symmetry.values())
        .map(way -> game.toMove() + "" + way.apply(game.board()))
        .min(Comparator.naturalOrder())
        .orElseThrow();
  }

  @Test
  void itAgreesWithAMapOfDiagrams() {
    Fuzz.run(
        4,
        random -> random,
        random -> {
          Path folder = Files.createTempDirectory(home, "run");
          Map<String, Game> games = new HashMap<>();
          Map<String, Set<String>> next = new HashMap<>();
          Map<String, Set<String>> notes = new HashMap<>();
          try (Book first = Book.open(folder.resolve("first"));
              Book second = Book.open(folder.resolve("second"))) {
            for (int step = 0; step < 40; step++) {
              TreeCursor place = TreeCursor.start(GameRecord.of(Game.start(5, Rule.FREESTYLE)));
              Set<String> known = new HashSet<>(games.keySet());
              for (int left = 1 + random.nextInt(4); left > 0; left--) {
                Game before = place.game();
                Point point =
                    Fuzz.pick(
                        random,
                        before.board().emptyPoints().stream()
                            .filter(it -> it.distance(new Point(2, 2)) < 2)
                            .toList());
                String note = "'); drop " + random.nextInt(12);
                place = place.play(new Move(before.toMove(), point)).withComment(note);
                games.put(name(place.game()), place.game());
                next.computeIfAbsent(name(before), absent -> new HashSet<>())
                    .add(name(place.game()));
                notes.computeIfAbsent(name(place.game()), absent -> new HashSet<>()).add(note);
              }
              if (random.nextBoolean()) {
                first.add(place);
              } else {
                assertThat(merge(first, Format.sgf(place.record()), folder).added())
                    .isEqualTo(games.size() - known.size());
              }
              if (random.nextInt(6) == 0 && place.game().moveCount() > 2) {
                assertThat(first.remove(place.game())).isTrue();
                next.get(name(place.parent().orElseThrow().game())).remove(name(place.game()));
              }
            }
            StringBuilder export = new StringBuilder();
            Game start = Game.start(5, Rule.FREESTYLE);
            Format.sgf(start, first.tree(start), export);
            assertThat(merge(first, export.toString(), folder).added()).isZero();
            merge(second, export.toString(), folder);
            for (Game game : games.values()) {
              Game turned =
                  Game.setUp(
                      Fuzz.pick(random, List.of(Symmetry.values())).apply(game.board()),
                      game.rule(),
                      game.toMove());
              BookPosition found = first.look(turned);
              assertThat(found.comment().split("\n\n"))
                  .containsExactlyInAnyOrderElementsOf(notes.get(name(game)));
              assertThat(
                      found.next().stream()
                          .map(it -> name(turned.play(it.move().point()).orElseThrow())))
                  .containsExactlyInAnyOrderElementsOf(next.getOrDefault(name(game), Set.of()));
              if (game.moveCount() <= 2) {
                assertThat(second.look(turned).comment()).isEqualTo(found.comment());
                assertThat(second.look(turned).next()).hasSameSizeAs(found.next());
              }
            }
          }
        });
  }

  private static BookImport.Counts merge(Book into, String sgf, Path folder)
      throws IOException, StoreException {
    return new BookImport(
            into,
            new RecordReader(),
            problem -> {
              throw new AssertionError(problem);
            })
        .run(List.of(Files.writeString(folder.resolve("tree.sgf"), sgf)), done -> {});
  }

  @Test
  void labelsTurnWithTheAskerAndCommentsAreFound() throws IOException, StoreException {
    assertThat(add("(;B[hh];W[ig];B[jh]C[Très SURE 100%]LB[ih:A](;W[ih])(;W[aa]))"))
        .isEqualTo(new BookImport.Counts(5, 5, 0));

    assertThat(look("f8 g9 h8").next())
        .extracting(next -> next.move() + next.label())
        .containsExactly("g8A", "o15");
    assertThat(book.search("sure, tres", 9))
        .containsExactly(new Book.Note(Games.played("h8 i9 j8"), "Très SURE 100%"));
    assertThat(book.search("s%e", 9)).isEmpty();
    assertThat(book.look(Games.played(15, Rule.RENJU, "h8"))).isEqualTo(BookPosition.UNKNOWN);
  }

  @Test
  void theDeepestScoreStaysUntilThereIsAProof() throws StoreException {
    Game game = Games.played("h8 i9 j8");
    keep(game, "i8", 12, -40, null);
    keep(game, "i7", 8, 10, null);
    assertThat(look("j8 i9 h8").worth()).isEqualTo(new Worth(-40, 12, null));
    assertThat(look("h8 i9 j8 i8").worth()).isEqualTo(new Worth(40, 11, null));

    keep(game, "i8", 3, -29_000, -10);
    keep(game, "i8", 20, -500, null);
    assertThat(look("h8 i9 j8").worth().winIn()).isEqualTo(-10);
  }

  @Test
  void aLossIsBackedUpOnlyWhenEveryReplyIsCovered() throws IOException, StoreException {
    add("(;SZ[5];B[cc])");
    Game first = Games.played(5, Rule.FREESTYLE, "c3");
    for (Point reply : Games.points("a1 a2 a3 b2 b3")) {
      assertThat(book.look(first).worth()).isNull();
      keep(first.play(reply).orElseThrow(), "e5", 9, 29_000, reply.row() == 1 ? 9 : 7);
    }

    assertThat(book.look(first).worth().winIn()).isEqualTo(-10);
    assertThat(book.look(first.rewind(0)).worth().winIn()).isEqualTo(11);
  }

  @Test
  void aFiveIsBackedUpThroughForcedMovesAndNoFurther() throws IOException, StoreException {
    add("(;B[hh];W[aa];B[ih];W[ac];B[jh];W[ae];B[kh];W[lh];B[gh])");

    assertThat(look("h8 a15 i8 a13 j8 a11 k8 l8").worth().winIn()).isOne();
    assertThat(look("h8 a15 i8 a13 j8 a11").worth().winIn()).isEqualTo(3);
    assertThat(look("h8 a15 i8 a13 j8").worth()).isNull();
  }

  /** Rapfi made the fixture, by YXLIBTODB, from a .lib that Gomoku wrote. */
  @Test
  void rapfisResultsStayRapfis() throws IOException, StoreException {
    byte[] packed = fixture("rapfi.db");
    assertThat(add("rapfi.db", packed).added()).isEqualTo(5);

    assertThat(look("").next()).hasSize(1);
    BookPosition found = look("j8 i9 h8");
    assertThat(found.comment()).isEqualTo("花月\nSecond line");
    assertThat(found.next())
        .extracting(
            next -> next.move() + " " + next.label() + " " + next.theirs() + " " + next.worth())
        .containsExactlyInAnyOrder("i8 A  null", "i7  loss null");
    assertThat(add("rapfi.db", packed).added()).isZero();
    assertThat(add("cut.db", Arrays.copyOf(packed, 40)).skipped()).isOne();
    assertThat(problems).singleElement().asString().contains("cut off");
  }

  @Test
  void aDamagedFileOfPositionsGetsAMessage() throws IOException {
    String plain =
        "\2\0\0\0\3\0\0\0\0\24\0\0\0\0\0\0charset=\"UTF-8\"\7\0\2\17\17\7\7\10\10\20\0w\1\0\3\0@BTXT@77A\bc";
    Fuzz.text(
        300,
        List.of(plain, new String(fixture("rapfi.db"), StandardCharsets.ISO_8859_1)),
        text -> {
          problems.clear();
          BookImport.Counts counts = add("odd.db", text.getBytes(StandardCharsets.ISO_8859_1));
          assertThat(counts.moves() > 0 || !problems.isEmpty()).isTrue();
        });
  }

  @Test
  void version1Opens() throws IOException, StoreException {
    Path folder = Files.createDirectory(home.resolve("old"));
    Files.copy(
        new GZIPInputStream(new ByteArrayInputStream(fixture("version-1.sqlite.gz"))),
        folder.resolve(Store.BOOK));
    try (Book old = Book.open(folder)) {
      BookPosition found = old.look(Games.played("j8 i9 h8"));
      assertThat(found.comment()).isEqualTo("花月\nSecond line");
      assertThat(found.worth().depth()).isPositive();
      assertThat(found.next())
          .extracting(
              next -> next.move() + " " + next.label() + " " + next.theirs() + " " + next.isOwn())
          .containsExactly("i8 A  true", "i7  loss false");
      assertThat(
              new Drill(old, Games.played(""), Stone.O, LocalDate.MAX, new Random(1))
                  .game()
                  .moveCount())
          .isEqualTo(3);
    }
  }

  @Test
  void aMissComesBackAfterGrowingIntervals() throws IOException, StoreException {
    add("(;B[hh];W[ig];B[jh];W[ih];B[ii])");
    Drill drill = drill(0);
    assertThat(drill.answer(Point.of("h8"))).isTrue();
    assertThat(drill.answer(Point.of("a1"))).isFalse();
    assertThat(drill.answer(Point.of("h10"))).as("one with j8 by symmetry").isTrue();

    assertThat(drill(0).game().moveCount()).isZero();
    assertThat(drill(1).game()).isEqualTo(Games.played("h8 i9"));
    drill(1).answer(Point.of("j8"));
    assertThat(drill(3).game().moveCount()).isZero();
    assertThat(drill(4).game().moveCount()).isEqualTo(2);
  }

  private Drill drill(int days) throws StoreException {
    return new Drill(book, Games.played(""), Stone.X, TODAY.plusDays(days), new Random(1));
  }

  @Test
  void aLibraryPastTheLimitOfATreeIsReadWhole() throws RecordException {
    Path file = Corpus.path("faults/big.lib.gz");
    int[] moves = {0};
    new RecordReader()
        .readPositions(
            file,
            new RecordReader.Listener() {
              @Override
              public void game(Reading reading) {
                problems.addAll(reading.warnings());
              }

              @Override
              public void skipped(RecordException cause) {
                problems.add(cause.getMessage());
              }
            },
            position -> moves[0] += position.next().size());

    assertThat(moves[0]).isEqualTo(1_177_234);
    assertThat(problems).isEmpty();
  }
}
