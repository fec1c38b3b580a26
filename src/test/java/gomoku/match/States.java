package gomoku.match;

import gomoku.Games;
import gomoku.engine.Opponent;
import gomoku.engine.Skill;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Rule;
import gomoku.rules.Swap2;

/** Short ways to write a match in a test. */
final class States {
  static final Seat PERSON = new Seat.Human("");
  static final Seats TWO_PEOPLE = new Seats(PERSON, PERSON);

  private States() {}

  static Seat level(int number) {
    return new Seat.Computer(new Opponent(new Skill.Level(number), 7), 200);
  }

  static MatchState played(Seats seats, String moves) {
    return MatchState.of(Games.played(moves), null, seats);
  }

  static MatchState swap2(Seats seats) {
    return MatchState.of(Game.start(15, Rule.FREESTYLE), Swap2.START, seats);
  }

  static MatchState play(MatchState state, String moves) {
    for (Point point : Games.points(moves)) {
      state = (MatchState) state.play(state.actor(), point);
    }
    return state;
  }

  static MatchState choose(MatchState state, Swap2.Choice choice) {
    return (MatchState) state.choose(state.actor(), choice);
  }
}
