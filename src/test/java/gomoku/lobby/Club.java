package gomoku.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.match.Ticker;
import gomoku.rules.Point;
import gomoku.rules.Swap2.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/** A lobby for tests, on a clock that moves only when it is told to. */
public final class Club implements Ticker {
  public static final Member ANN = Member.withKey("aa", "ann", "AAAAAAAA");
  public static final Member BOB = Member.withKey("bb", "bob", "BBBBBBBB");
  public static final Member CAT = Member.withKey("cc", "cat", "CCCCCCCC");

  private record Alarm(long due, FutureTask<?> task) {}

  /** The two players of a game, the one who opens first. */
  public record Pair(Duel duel, Chair x, Chair o) {
    /** Plays points in turn, each for whoever has to act. */
    public void play(String points) {
      for (String point : points.split(" ")) {
        Chair mover = x.role().orElseThrow() == x.view().match().actor() ? x : o;
        assertThat(mover.play(Point.of(point))).isEmpty();
      }
    }
  }

  public final Lobby lobby;
  public final List<String> log = new ArrayList<>();
  private final PriorityQueue<Alarm> alarms =
      new PriorityQueue<>(Comparator.comparingLong(Alarm::due));
  private long now;

  public Club() {
    this(sheet -> true);
  }

  public Club(Archive archive) {
    lobby =
        new Lobby(archive, this, new Random(1), (event, detail) -> log.add(event + " " + detail));
  }

  /** Seats ann and bob at a public game. */
  public Pair pair(Conditions conditions) {
    return pair(conditions, ANN, BOB);
  }

  public Pair pair(Conditions conditions, Member one, Member other) {
    Pass host = lobby.enter(one);
    assertThat(host.challengeAnyone(conditions)).isEmpty();
    assertThat(lobby.enter(other).join(host.challenge().orElseThrow().number())).isEmpty();
    return seat(host.takeInvitation().orElseThrow());
  }

  public static Pair seat(Duel duel) {
    Scoresheet sheet = duel.view().sheet();
    return new Pair(
        duel,
        duel.sit(sheet.member(Role.OPENER), () -> {}),
        duel.sit(sheet.member(Role.RESPONDER), () -> {}));
  }

  public void pass(long millis) {
    long end = now + millis;
    while (!alarms.isEmpty() && alarms.peek().due() <= end) {
      Alarm alarm = alarms.remove();
      now = Math.max(now, alarm.due());
      alarm.task().run();
    }
    now = end;
  }

  @Override
  public long millis() {
    return now;
  }

  @Override
  public Future<?> after(long millis, Runnable action) {
    FutureTask<?> task = new FutureTask<>(action, null);
    alarms.add(new Alarm(now + millis, task));
    return task;
  }
}
