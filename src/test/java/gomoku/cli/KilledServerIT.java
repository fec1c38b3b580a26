package gomoku.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import gomoku.rating.Rating;
import gomoku.record.RecordReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Five players' round robin, with SIGKILL a random moment after each game's winning move and after
 * ten other moves. Whatever any of them was shown has to hold afterwards.
 */
class KilledServerIT {
  private static final List<String> PLAYERS = List.of("ann", "bob", "cat", "dan", "eve");
  private static final int GAMES = 10;
  private static final List<String> X_WINS = List.of("e5 a1 f5 a2 g5 a3 h5 a4 i5".split(" "));
  private static final List<String> O_WINS = List.of("a1 e5 a2 f5 a3 g5 a4 h5 c1 i5".split(" "));
  private static final Pattern PAIRING = Pattern.compile("Cup: (\\w+) v (\\w+), .*");
  private static final Pattern RATING = Pattern.compile("Your rating: (\\d+) .*");

  /** Whoever is first in the alphabet wins. */
  private record Meeting(String opener, String responder) {
    List<String> moves() {
      return opener.compareTo(responder) < 0 ? X_WINS : O_WINS;
    }
  }

  private record RatingAfter(String player, Meeting game) {}

  @TempDir private Path folder;
  private final Random random = new Random(1);
  private final Set<Integer> fatalMoves = new HashSet<>();
  private final Set<Meeting> killedAtTheEnd = new HashSet<>();
  private final Map<Meeting, Integer> stonesShown = new HashMap<>();
  private final Map<RatingAfter, Integer> ratingsShown = new HashMap<>();
  private int movesSent;

  @Test
  void noShownMoveResultOrRatingIsLostOrCountedTwice() throws Exception {
    random.ints(1, GAMES * 8).distinct().limit(10).forEach(fatalMoves::add);
    try (TestServer server = new TestServer(folder).start("")) {
      String made =
          server.run("ann", "-- --lobby", "create round-robin 9 60+0 break 0 name Cup\n").out();
      String code = made.replaceFirst("(?s).*code is (\\w+).*", "$1");
      for (String player : PLAYERS.subList(1, PLAYERS.size())) {
        server.run(player, "-- --lobby", "join " + code + "\n");
      }
      server.run("ann", "-- --lobby", "start\n");

      int kills = 0;
      while (playUntilKilled(server)) {
        kills++;
        server.start("");
      }

      assertThat(kills).isEqualTo(20);
      assertRecords(server);
    }
  }

  /** Returns false once the event is over. */
  private boolean playUntilKilled(TestServer server) throws Exception {
    List<Bot> bots = new ArrayList<>();
    for (String player : PLAYERS) {
      bots.add(new Bot(player, server.lobby(player)));
    }
    long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(1);
    while (killedAtTheEnd.size() < GAMES
        || !event(server).get("stage").getAsString().equals("over")) {
      for (Bot bot : bots) {
        bot.read();
        if (bot.moveIfDue()) {
          // From 0.2 to 400 ms, so that it falls among the writes as well as after them.
          LockSupport.parkNanos((long) (200_000 * Math.pow(2000, random.nextDouble())));
          server.kill();
          for (Bot each : bots) {
            each.client.awaitEnd();
            each.read();
          }
          return true;
        }
      }
      assertThat(System.nanoTime()).as("stuck after%n%s", server.log()).isLessThan(deadline);
      Thread.sleep(5);
    }
    bots.forEach(Bot::read);
    return false;
  }

  /** The ratings are worked out afresh from the results, each counted once. */
  private void assertRecords(TestServer server) throws Exception {
    Map<String, Rating> ratings = new HashMap<>();
    PLAYERS.forEach(player -> ratings.put(player, Rating.initial(1500)));
    Map<RatingAfter, Integer> expected = new HashMap<>();
    List<String> games = new ArrayList<>();
    for (JsonElement each : event(server).getAsJsonArray("pairings")) {
      Meeting game = new Meeting(name(each, "opener"), name(each, "responder"));
      int points = game.moves().equals(X_WINS) ? 1 : 0;
      assertThat(name(each, "result")).isEqualTo(points == 1 ? "opener-won" : "responder-won");
      Rating opener = ratings.get(game.opener());
      Rating responder = ratings.get(game.responder());
      ratings.put(game.opener(), opener.after(responder, points));
      ratings.put(game.responder(), responder.after(opener, 1 - points));
      ratings.forEach((player, now) -> expected.put(new RatingAfter(player, game), now.rounded()));
      games.add("9x9 freestyle " + String.join(" ", game.moves()));
    }
    assertThat(games)
        .hasSize(GAMES)
        .isEqualTo(games(server.run("ann", "event 1 --games", "").out()));
    assertThat(expected).containsAllEntriesOf(ratingsShown);
    assertThat(json(server, "ratings").getAsJsonArray("ratings").asList())
        .hasSize(PLAYERS.size())
        .allSatisfy(
            each -> {
              assertThat(name(each, "games")).isEqualTo("4");
              assertThat(name(each, "rating"))
                  .isEqualTo("" + ratings.get(name(each, "name")).rounded());
            });
    for (String player : PLAYERS) {
      assertThat(games(server.run(player, "export", "").out())).hasSize(4).isSubsetOf(games);
    }
    assertThat(server.home().resolve("server/games").toFile().list())
        .noneMatch(it -> it.endsWith(".sgf"));
    assertThat(server.log()).doesNotContain(" skipped ", " unsaved ", " fault ");
  }

  private static List<String> games(String collection) throws Exception {
    List<String> games = new ArrayList<>();
    for (int game = 1; game <= new RecordReader().read(collection).games(); game++) {
      games.add(new RecordReader().withGame(game).read(collection).game().toString());
    }
    return games;
  }

  private static JsonObject event(TestServer server) throws Exception {
    return json(server, "event 1");
  }

  private static JsonObject json(TestServer server, String command) throws Exception {
    return JsonParser.parseString(server.run("ann", command + " --format json", "").out())
        .getAsJsonObject();
  }

  /** A field, without any tag. */
  private static String name(JsonElement object, String field) {
    return object.getAsJsonObject().get(field).getAsString().split("#", 2)[0];
  }

  /** One player, for one life of the server. */
  private final class Bot {
    private final String player;
    private final LineClient client;
    private final Map<Meeting, Integer> shownBefore = Map.copyOf(stonesShown);
    private Meeting game;
    private int stones;
    private int answered;
    private boolean due;

    Bot(String player, LineClient client) {
      this.player = player;
      this.client = client;
    }

    void read() {
      for (String line = client.poll(); line != null; line = client.poll()) {
        Matcher pairing = PAIRING.matcher(line);
        Matcher rating = RATING.matcher(line);
        if (pairing.matches()) {
          game = new Meeting(pairing.group(1), pairing.group(2));
          answered = -1;
          assertThat(shownBefore.getOrDefault(game, 0))
              .as("%s again", game)
              .isNotEqualTo(game.moves().size());
        } else if (line.matches(" \\d[ (].*")) {
          readRow(line);
        } else if (rating.matches()) {
          assertThat(
                  ratingsShown.put(new RatingAfter(player, game), Integer.valueOf(rating.group(1))))
              .isNull();
        }
        due = due || (line.endsWith("Your move.") && stones > answered);
      }
    }

    /** Returns whether the server is to be killed for this move. */
    boolean moveIfDue() throws IOException {
      if (!due) {
        return false;
      }
      due = false;
      answered = stones;
      client.type(game.moves().get(stones));
      return stones == game.moves().size() - 1
          ? killedAtTheEnd.add(game)
          : fatalMoves.contains(++movesSent);
    }

    private void readRow(String row) {
      stones = (row.startsWith(" 9") ? 0 : stones) + row.replaceAll("[^xoXO]", "").length();
      if (row.startsWith(" 1")) {
        assertThat(stones)
            .as("stones of %s", game)
            .isGreaterThanOrEqualTo(shownBefore.getOrDefault(game, 0));
        stonesShown.merge(game, stones, Math::max);
      }
    }
  }
}
