package gomoku.ui;

import gomoku.engine.Opponent;
import gomoku.engine.Skill;
import gomoku.match.Autosave;
import gomoku.match.Match;
import gomoku.match.MatchRecord;
import gomoku.match.MatchState;
import gomoku.match.Seat;
import gomoku.match.Seats;
import gomoku.match.Table;
import gomoku.match.Terms;
import gomoku.record.GameRecord;
import gomoku.record.Reading;
import gomoku.rules.Stone;
import gomoku.rules.Swap2.Role;
import gomoku.store.GameFile;
import gomoku.store.Setting;
import gomoku.store.Store;
import gomoku.store.StoreException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;

/** Makes a player's matches, each with its autosave. None runs until it is started. */
public final class Matches {
  private static final long PAUSE_MILLIS = 400;

  private final Player player;
  private final Store store;
  private final Flags flags;
  private final boolean fromFlags;

  Matches(Player player, boolean fromFlags) {
    this.player = player;
    this.store = player.store();
    this.flags = player.flags();
    this.fromFlags = fromFlags;
  }

  /** Returns the same for the command line's game, in which flags change a resumed opponent. */
  public Matches fromFlags() {
    return new Matches(player, true);
  }

  /** Starts a new game. */
  public Match start(Terms terms) {
    return match(terms.begin(new Seat.Human(player.name()), seed(), millis()));
  }

  /** Starts another game on the same terms, with the roles changed and the score carried. */
  public Match rematch(MatchState state) {
    return match(reseeded(state.rematch()));
  }

  /** Starts another game on the same terms, with the same roles and the score carried. */
  public Match restart(MatchState state) {
    return match(reseeded(state.restart()));
  }

  /** Starts a new game from so many moves into this one, with the player on the side to move. */
  public Match playOn(MatchState state, int moveCount) {
    MatchState from = state.rewind(moveCount).assisted();
    from = state.seats().standIn() == null ? from.with(state.scored()) : from.takenOver();
    return match(from.isComputersTurn() ? from.with(from.seats().swapped()) : from);
  }

  /** Goes on with the newest unfinished game, and tells of a newer file that is damaged. */
  public Opened resumeLatest() throws StoreException {
    List<String> notes = new ArrayList<>();
    for (Iterator<Saved> games = player.shelf().saved().iterator(); games.hasNext(); ) {
      Saved saved = games.next();
      if (saved.canContinue()) {
        Opened opened = resume(saved);
        notes.addAll(opened.notes());
        return new Opened(opened.match(), notes);
      }
      if (saved.state() == null && notes.isEmpty()) {
        notes.add("Skipped " + saved.summary());
      }
    }
    notes.add(0, "There is no unfinished game to continue. Start a new one.");
    throw new StoreException(String.join(" ", notes));
  }

  /** Goes on with a game from the list. A finished or named one goes on in a new file. */
  public Opened resume(Saved saved) throws StoreException {
    String text = store.games().read(saved.entry());
    Reading reading = player.shelf().parse(saved.entry(), text);
    boolean inPlace =
        !saved.entry().named()
            && !reading.game().isOver()
            && MatchRecord.read(reading.record()).isPresent();
    return opened(reading, inPlace ? store.games().slot(saved.entry(), text) : newSlot());
  }

  /** Opens a file in any format as a new game, and leaves the file alone. */
  public Opened open(String name) throws StoreException {
    return opened(player.shelf().read(name), newSlot());
  }

  /** Opens a record that was typed or pasted as a new game. */
  public Opened paste(String text) throws StoreException {
    return opened(player.shelf().parse(text), newSlot());
  }

  private Opened opened(Reading reading, GameFile slot) {
    GameRecord record = reading.record();
    List<String> notes = new ArrayList<>(reading.warnings());
    MatchState state = MatchRecord.read(record).map(this::obeyed).orElse(null);
    if (state == null) {
      state = foreign(record);
      if (MatchRecord.isOurs(record)) {
        notes.add("The file's seats and level could not be read, so you take the side to move.");
      } else if (record.player(Stone.X).isPresent() || record.player(Stone.O).isPresent()) {
        MatchState named = state.with(MatchRecord.players(record));
        notes.add(
            "Played by %s (x) and %s (o)."
                .formatted(Words.name(named, Role.OPENER), Words.name(named, Role.RESPONDER)));
      }
    }
    return new Opened(match(state, slot), List.copyOf(notes));
  }

  private MatchState foreign(GameRecord record) {
    Seats players = MatchRecord.players(record);
    MatchState state = MatchState.of(record.game(), null, players);
    if (flags.twoPlayers()) {
      return state;
    }
    Skill usual = fromFlags ? Terms.DEFAULT_SKILL : new Skill.Level(store.get(Setting.LEVEL));
    Seat.Computer standIn = computer(Objects.requireNonNullElse(flags.skill(), usual));
    MatchState replay = state.with(new Seats(players.opener(), players.responder(), 0, 0, standIn));
    return state.game().isOver() ? replay : replay.takenOver();
  }

  /** Applies the flags that change a resumed game's opponent. */
  private MatchState obeyed(MatchState state) {
    Seat.Computer old = state.seats().computer().orElse(null);
    Skill skill = flags.skill() == null && old != null ? old.skill() : flags.skill();
    if (!fromFlags || skill == null) {
      return state;
    }
    Role role = state.seats().challenger().orElse(state.actor());
    Seat person = state.seats().get(role);
    if (flags.twoPlayers()) {
      return state.with(Seats.of(role, person, new Seat.Human("")));
    }
    if (old == null || !old.skill().equals(skill)) {
      return state.with(Seats.of(role, person, computer(skill))).assisted();
    }
    long seed = Objects.requireNonNullElse(flags.seed(), old.opponent().seed());
    long millis = Objects.requireNonNullElse(flags.millis(), old.millis());
    return state.with(state.seats().withComputer(it -> computer(skill, seed, millis)));
  }

  /** The next seed follows from the last, so that a whole run of games can be repeated. */
  private static MatchState reseeded(MatchState state) {
    UnaryOperator<Seat.Computer> reseed =
        old ->
            computer(
                old.skill(), new SplittableRandom(old.opponent().seed()).nextLong(), old.millis());
    return state.with(state.seats().withComputer(reseed));
  }

  private Match match(MatchState state) {
    return match(state, newSlot());
  }

  private Match match(MatchState state, GameFile slot) {
    Autosave autosave = new Autosave(store, slot, state.game());
    if (!state.game().isOver()) {
      autosave.keep(state);
    }
    Table table =
        new Table(
            player.engines(), player.ticker(), () -> store.get(Setting.PAUSE) ? PAUSE_MILLIS : 0);
    return new Match(state, autosave, table);
  }

  private GameFile newSlot() {
    return store.games().newSlot();
  }

  private Seat.Computer computer(Skill skill) {
    return computer(skill, seed(), millis());
  }

  private static Seat.Computer computer(Skill skill, long seed, long millis) {
    return new Seat.Computer(new Opponent(skill, seed), millis);
  }

  private long seed() {
    return Objects.requireNonNullElse(flags.seed(), new SplittableRandom().nextLong());
  }

  private long millis() {
    return Objects.requireNonNullElse(flags.millis(), Terms.DEFAULT_MILLIS);
  }
}
