package gomoku.book;

import gomoku.database.PositionKey;
import gomoku.rules.Game;
import gomoku.rules.Move;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import gomoku.rules.Symmetry;
import gomoku.store.Schedule;
import gomoku.store.StoreException;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Plays the other side of the book's lines from a position, and judges the player's moves. Where
 * the player has put in lines of their own, only those count.
 */
public final class Drill {
  private final Book book;
  private final Game start;
  private final Stone side;
  private final LocalDate today;
  private final Random random;
  private final boolean isOwnOnly;

  /** The positions that were missed before, and are due. They come first. */
  private final Deque<Game> due = new ArrayDeque<>();

  /** How often each reply has been played, so that the others get their turn. */
  private final Map<Long, Integer> visits = new HashMap<>();

  private Game game;
  private List<Point> answers = List.of();
  private boolean isMissed;
  private int lines;
  private int right;
  private int missed;

  public Drill(Book book, Game start, Stone side, LocalDate today, Random random)
      throws StoreException {
    this.book = book;
    this.start = start;
    this.side = side;
    this.today = today;
    this.random = random;
    game = start;
    isOwnOnly = book.look(start).next().stream().anyMatch(BookPosition.Next::isOwn);
    findDue();
    nextLine();
  }

  public Game game() {
    return game;
  }

  public Stone side() {
    return side;
  }

  /** The book's moves here; none at the end of a line. */
  public List<Point> answers() {
    return answers;
  }

  /** Whether the move that is asked for has been missed, or given away. */
  public boolean isMissed() {
    return isMissed;
  }

  /** The number of the line being drilled, from 1. */
  public int line() {
    return lines;
  }

  public int right() {
    return right;
  }

  public int missed() {
    return missed;
  }

  /** How many earlier misses are still to come. */
  public int due() {
    return due.size();
  }

  public void nextLine() throws StoreException {
    lines++;
    reach(due.isEmpty() ? start : due.remove());
  }

  /** Plays a move if it is the book's, or one with it by symmetry, and returns whether it was. */
  public boolean answer(Point point) throws StoreException {
    PositionKey key = new PositionKey(game);
    if (answers.stream().noneMatch(answer -> key.encode(answer) == key.encode(point))) {
      miss();
      return false;
    }
    if (!isMissed) {
      right++;
      schedule(old -> old.isEmpty() ? "" : Schedule.parse(old).after(true, today).toString());
    }
    reach(game.play(point).orElseThrow());
    return true;
  }

  public void miss() throws StoreException {
    if (!isMissed) {
      schedule(old -> Schedule.from(today).toString());
      isMissed = true;
      missed++;
    }
  }

  private void schedule(UnaryOperator<String> how) throws StoreException {
    book.file.writing(
        () ->
            book.table.change(
                new PositionKey(game).value(),
                old -> {
                  String next = how.apply(old.drill());
                  return next.isEmpty() ? old : old.withDrill(game, next);
                }));
  }

  /** Goes to a position and, if it is the other side's turn, plays a reply that has an answer. */
  private void reach(Game position) throws StoreException {
    game = position;
    isMissed = false;
    if (position.toMove() != side) {
      List<Point> replies = new ArrayList<>(moves(position));
      Collections.shuffle(replies, random);
      PositionKey key = new PositionKey(position);
      ToLongFunction<Point> after = reply -> key.with(new Move(position.toMove(), reply)).value();
      replies.sort(
          Comparator.comparingInt(reply -> visits.getOrDefault(after.applyAsLong(reply), 0)));
      for (Point reply : replies) {
        Game next = position.play(reply).orElseThrow();
        if (!moves(next).isEmpty()) {
          visits.merge(after.applyAsLong(reply), 1, Integer::sum);
          game = next;
          break;
        }
      }
    }
    answers = game.toMove() == side ? moves(game) : List.of();
  }

  private List<Point> moves(Game position) throws StoreException {
    return book.look(position).next().stream()
        .filter(next -> next.isOwn() || !isOwnOnly)
        .flatMap(next -> Stream.ofNullable(next.move().point()))
        .filter(point -> position.play(point) instanceof Game)
        .toList();
  }

  private void findDue() throws StoreException {
    List<String> places = new ArrayList<>();
    book.file.reading(
        () -> {
          book.table.eachWith(
              "drill",
              (place, schedule) -> {
                if (Schedule.parse(schedule).isDue(today)) {
                  places.add(place);
                }
              });
          return places;
        });
    places.sort(Comparator.comparingInt(String::length));
    for (String place : places) {
      Game position = Book.game(place);
      if (position.toMove() == side && followsTheStart(position) && !moves(position).isEmpty()) {
        due.add(position);
      }
    }
  }

  private boolean followsTheStart(Game position) {
    return position.size() == start.size()
        && position.rule() == start.rule()
        && Stream.of(Symmetry.values())
            .map(way -> way.apply(position.board()))
            .anyMatch(
                board ->
                    Stream.of(Stone.values())
                        .allMatch(
                            stone -> board.stones(stone).containsAll(start.board().stones(stone))));
  }
}
