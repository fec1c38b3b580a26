package gomoku.club;

import gomoku.match.Member;
import gomoku.store.SqliteFile;
import gomoku.store.StoreException;
import java.sql.SQLException;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Every event, as it stands on disk. Any thread may read them, with no lock and no SQL. */
public final class Events {
  private final NavigableMap<Integer, Event> all = new ConcurrentSkipListMap<>();
  private final NavigableMap<Integer, Event> open = new ConcurrentSkipListMap<>();
  private final ClubFile file;
  private final KnownMembers members;

  Events(ClubFile file, KnownMembers members) {
    this.file = file;
    this.members = members;
  }

  public Optional<Event> get(int number) {
    return Optional.ofNullable(all.get(number));
  }

  /** Those that are not over, oldest first. */
  public Stream<Event> open() {
    return open.values().stream();
  }

  /** Those that were played and are over, newest first. */
  public Stream<Event> past() {
    return all.descendingMap().values().stream().filter(it -> it.isOver() && !it.isCancelled());
  }

  /** Gives the event the next number. */
  public void create(String code, Member organiser, EventPlan plan, List<Entrant> entrants)
      throws StoreException {
    file.write(
        transaction -> {
          int number = all.isEmpty() ? 1 : all.lastKey() + 1;
          Event empty = Event.gathering(number, code, organiser, plan);
          members.save(transaction, organiser);
          save(transaction, empty, empty.withEntrants(entrants));
        });
  }

  /** Takes a step from the event as it then stands. Other writes wait, so it has to be quick. */
  public void change(int number, UnaryOperator<Event> step) throws StoreException {
    file.write(transaction -> change(transaction, number, step));
  }

  void change(ClubFile.Transaction transaction, int number, UnaryOperator<Event> step)
      throws SQLException {
    Event before = all.get(number);
    if (before != null) {
      save(transaction, before, step.apply(before));
    }
  }

  void load(SqliteFile sql) throws SQLException {
    EventTables.read(sql, members).forEach(this::remember);
  }

  private void save(ClubFile.Transaction transaction, Event before, Event event)
      throws SQLException {
    for (int player = before.entrants().size(); player < event.entrants().size(); player++) {
      members.save(transaction, event.member(player));
    }
    EventTables.write(transaction.sql(), before, event);
    transaction.afterCommit(() -> remember(event));
  }

  private void remember(Event event) {
    all.put(event.number(), event);
    if (event.isOver()) {
      open.remove(event.number());
    } else {
      open.put(event.number(), event);
    }
  }
}
