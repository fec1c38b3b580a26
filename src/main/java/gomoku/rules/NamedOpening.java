package gomoku.rules;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One of the 26 ways to lay Renju's first three stones on 15x15, with stone 1 on h8.
 *
 * @param code {@code D1} to {@code D13} if stone 2 is on h9, and {@code I1} to {@code I13} if on i9
 */
public record NamedOpening(String code, String name, Point third) {
  /** The direct openings, and then the indirect ones. */
  public static final List<NamedOpening> ALL =
      Stream.concat(
              series(
                  "D",
                  "Kansei h10,Keigetsu i10,Sosei j10,Kagetsu i9,Zangetsu j9,Ugetsu i8,Kinsei j8,"
                      + "Shogetsu h7,Kyugetsu i7,Shingetsu j7,Zuisei h6,Sangetsu i6,Yusei j6"),
              series(
                  "I",
                  "Chosei j10,Kyogetsu j9,Kosei j8,Suigetsu j7,Ryusei j6,Ungetsu i8,Hogetsu i7,"
                      + "Rangetsu i6,Gingetsu h7,Myojo h6,Shagetsu g7,Meigetsu g6,Suisei f6"))
          .toList();

  /** Returns the opening that a game began with, however it is turned or mirrored. */
  public static Optional<NamedOpening> of(Game game) {
    int size = Board.DEFAULT_SIZE;
    if (game.moveCount() < 3 || !game.rewind(0).board().equals(Board.empty(size))) {
      return Optional.empty();
    }
    Board three = game.rewind(3).board();
    if (!three.centre().equals(game.rewind(1).lastMove().orElseThrow().point())
        || three.at(three.centre()) != Stone.X) {
      return Optional.empty();
    }
    return ALL.stream()
        .filter(
            named ->
                Stream.of(Symmetry.values())
                    .anyMatch(
                        turn ->
                            three.at(turn.apply(named.second(), size)) == Stone.O
                                && three.at(turn.apply(named.third, size)) == Stone.X))
        .findFirst();
  }

  /** Returns the opening with a code or a name, in any letter case. */
  public static Optional<NamedOpening> named(String text) {
    return ALL.stream()
        .filter(each -> each.code.equalsIgnoreCase(text) || each.name.equalsIgnoreCase(text))
        .findFirst();
  }

  /** Returns a Renju game of its three stones. */
  public Game game() {
    Game game = Game.start(Board.DEFAULT_SIZE, Rule.RENJU);
    for (Point point : List.of(game.board().centre(), second(), third)) {
      game = game.play(point).orElseThrow();
    }
    return game;
  }

  /** Returns the code and the name, such as {@code D4 Kagetsu}. */
  @Override
  public String toString() {
    return code + " " + name;
  }

  private Point second() {
    return new Point(code.charAt(0) == 'D' ? 7 : 8, 8);
  }

  private static Stream<NamedOpening> series(String letter, String entries) {
    String[] words = entries.split("[ ,]", -1);
    return IntStream.range(0, words.length / 2)
        .mapToObj(
            index ->
                new NamedOpening(
                    letter + (index + 1), words[2 * index], Point.of(words[2 * index + 1])));
  }
}
