package gomoku.book;

import gomoku.database.PositionKey;
import gomoku.record.Annotation;
import gomoku.record.Format;
import gomoku.record.GameRecord;
import gomoku.record.NotedPosition;
import gomoku.rules.Game;
import gomoku.rules.Move;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One position as it is stored. A point is its {@link PositionKey#encode code}.
 *
 * @param own those of the moves that the player put in from the study board
 * @param place a way to the position, as SGF, if a search or a drill has to find one
 * @param drill its {@code Schedule}, if the player has missed it
 */
record Entry(
    List<Integer> moves,
    List<Integer> own,
    List<Label> labels,
    String comment,
    String place,
    String theirs,
    @Nullable Rated rated,
    String drill) {
  static final Entry EMPTY = linking(List.of());

  private static final String PARAGRAPH = "\n\n";

  record Label(int point, Annotation.Kind kind, String text) {}

  /** The best move is null where only the move before was searched. */
  record Rated(Worth worth, @Nullable Integer best) {}

  static Entry linking(List<Integer> moves) {
    return new Entry(moves, List.of(), List.of(), "", "", "", null, "");
  }

  static Entry rating(Worth worth, @Nullable Integer best) {
    return new Entry(List.of(), List.of(), List.of(), "", "", "", new Rated(worth, best), "");
  }

  static Entry of(PositionKey key, NotedPosition noted) {
    if (noted.next().isEmpty()
        && noted.marks().isEmpty()
        && noted.comment().isEmpty()
        && noted.verdict().isEmpty()) {
      return EMPTY;
    }
    List<Integer> moves = new ArrayList<>();
    for (Move move : noted.next()) {
      moves.add(key.encode(move.side() == noted.game().toMove() ? move.point() : null));
    }
    List<Label> labels = new ArrayList<>();
    for (Annotation mark : noted.marks()) {
      labels.add(new Label(key.encode(mark.point()), mark.kind(), mark.label()));
    }
    String comment = noted.comment().strip();
    return new Entry(
        union(List.of(), moves),
        List.of(),
        union(List.of(), labels),
        comment,
        comment.isEmpty() ? "" : place(noted.game()),
        noted.verdict(),
        null,
        "");
  }

  /** All that either says. Merging the same again changes nothing. */
  Entry merged(Entry other) {
    boolean takesVerdict = theirs.isEmpty() || (isResult(other.theirs) && !isResult(theirs));
    boolean takesRating =
        rated == null || (other.rated != null && other.rated.worth().outranks(rated.worth()));
    return new Entry(
        union(moves, other.moves),
        union(own, other.own),
        union(labels, other.labels),
        joined(comment, other.comment),
        place.isEmpty() ? other.place : place,
        takesVerdict ? other.theirs : theirs,
        takesRating ? other.rated : rated,
        drill);
  }

  Entry asOwn() {
    return new Entry(moves, moves, labels, comment, place, theirs, rated, drill);
  }

  Entry withoutMove(int move) {
    return new Entry(
        without(moves, move), without(own, move), labels, comment, place, theirs, rated, drill);
  }

  Entry withoutNotes() {
    return new Entry(moves, own, List.of(), "", place, theirs, rated, drill);
  }

  Entry withDrill(Game game, String schedule) {
    return new Entry(moves, own, labels, comment, place(game), theirs, rated, schedule);
  }

  /** The player's own come first. */
  List<Integer> orderedMoves() {
    return union(own, moves);
  }

  List<Annotation> marks(PositionKey key) {
    return labels.stream()
        .map(
            label ->
                new Annotation(
                    Objects.requireNonNull(key.decode(label.point())), label.kind(), label.text()))
        .toList();
  }

  private static String place(Game game) {
    return Format.sgf(GameRecord.of(game));
  }

  private static boolean isResult(String verdict) {
    return !verdict.isEmpty() && Character.isLetter(verdict.charAt(0));
  }

  /** Adds the paragraphs that are new, so that a book can take its own export back. */
  private static String joined(String old, String more) {
    if (old.isEmpty() || more.isEmpty()) {
      return old + more;
    }
    Set<String> known = new HashSet<>(Arrays.asList(old.split(PARAGRAPH, -1)));
    return Arrays.stream(more.split(PARAGRAPH, -1))
        .filter(paragraph -> !known.contains(paragraph))
        .map(paragraph -> PARAGRAPH + paragraph)
        .collect(Collectors.joining("", old, ""));
  }

  private static <T> List<T> union(List<T> first, List<T> second) {
    if (second.isEmpty()) {
      return first;
    }
    Set<T> all = new LinkedHashSet<>(first);
    all.addAll(second);
    return List.copyOf(all);
  }

  private static List<Integer> without(List<Integer> moves, int move) {
    return moves.stream().filter(other -> other != move).toList();
  }
}
