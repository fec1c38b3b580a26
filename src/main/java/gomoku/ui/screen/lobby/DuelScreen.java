package gomoku.ui.screen.lobby;

import gomoku.lobby.Chair;
import gomoku.lobby.Clocks;
import gomoku.lobby.Duel;
import gomoku.lobby.DuelView;
import gomoku.lobby.Member;
import gomoku.lobby.Objection;
import gomoku.lobby.Offer.Kind;
import gomoku.match.Denial;
import gomoku.match.MatchState;
import gomoku.match.Seats;
import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Stone;
import gomoku.rules.Swap2.Role;
import gomoku.store.Setting;
import gomoku.ui.Player;
import gomoku.ui.Typed;
import gomoku.ui.Words;
import gomoku.ui.lobby.Commentary;
import gomoku.ui.lobby.LobbyWords;
import gomoku.ui.screen.kit.Action;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Confirm;
import gomoku.ui.screen.kit.Cursor;
import gomoku.ui.screen.kit.Flourish;
import gomoku.ui.screen.kit.GameView;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Mark;
import gomoku.ui.screen.kit.Menu;
import gomoku.ui.screen.kit.Prompt;
import gomoku.ui.screen.kit.Screen;
import gomoku.ui.screen.kit.Swap2Menu;
import gomoku.ui.screen.kit.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/** A game between two members, for either of them or a spectator. It offers no hints or marks. */
final class DuelScreen implements Screen {
  private final Window window;
  private final Player player;
  private final Chair chair;
  private final Cursor cursor = new Cursor();
  private final Menu menu = new Menu();
  private final Flourish flourish;
  private final AtomicBoolean updateDue = new AtomicBoolean();
  private DuelView view;
  private String warning = "";
  private long nextTick;

  DuelScreen(Window window, Player player, Duel duel, Member member) {
    this.window = window;
    this.player = player;
    this.flourish = new Flourish(window);
    this.chair = duel.sit(member, this::duelChanged);
    this.view = chair.view();
  }

  @Override
  public void onClose() {
    chair.close();
  }

  @Override
  public void draw(Canvas canvas) {
    Commentary words = new Commentary(view, chair.member(), chair.now());
    MatchState match = view.match();
    Game game = match.game();
    GameView frame = new GameView(game).title(Words.size(game), Words.rule(game.rule()));
    frame.note(note(), view.saved() ? Ink.FAINT : Ink.WARNING).flourish(flourish);
    Role x = match.holder(Stone.X).orElse(Role.OPENER);
    addPlayer(frame, x, words);
    addPlayer(frame, Seats.other(x), words);
    words.trouble().ifPresent(trouble -> frame.text("Not saved", trouble));
    if (words.role().isEmpty()) {
      frame.keys(List.of(Action.note("You are watching"), Action.of("[Esc] Lobby", window::pop)));
    } else if (game.isOver()) {
      frame.menu("Game over", menu, afterTheGame(words));
      frame.keys(
          List.of(Action.note("Up/Down choose  Space go"), Action.of("[Esc] Lobby", window::pop)));
    } else {
      addPlay(frame, words, words.role().orElseThrow());
      // Lag can split an arrow into Esc and letters, so Esc must not leave the board.
      canvas.bind(Action.of("[Esc]", () -> {}));
      canvas.bind(Action.of("[:]", this::askForPoint));
      canvas.bind(Action.of("[T]", () -> warn("There are no hints against a person.")).or('!'));
    }
    frame.moves();
    words.wayBack().ifPresent(advice -> frame.text("Guest", advice));
    boolean urgent = !warning.isEmpty() || words.question().isPresent();
    frame
        .status(warning.isEmpty() ? words.status() : warning, urgent ? Ink.WARNING : Ink.PLAIN)
        .draw(canvas);
    scheduleTick(words);
  }

  private String note() {
    if (!view.saved()) {
      return "Not saved";
    }
    if (view.spectators() > 0) {
      return view.spectators() + " watching";
    }
    return view.sheet().listed() ? "Public" : "Private";
  }

  private void addPlayer(GameView frame, Role role, Commentary words) {
    MatchState match = view.match();
    Clocks clocks = view.sheet().clocks();
    Member member = view.sheet().member(role);
    boolean scored = match.wins(Role.OPENER) + match.wins(Role.RESPONDER) > 0;
    String time = clocks == null ? "" : LobbyWords.clock(clocks.left(role, words.now()));
    String score = scored ? Words.count(match.wins(role), "win") : "";
    frame.player(
        match.side(role).orElse(null),
        member.is(chair.member()) ? "You" : member.label(),
        match.game().isOver() || clocks == null ? score : time,
        !match.game().isOver() && match.actor() == role);
  }

  private void addPlay(GameView frame, Commentary words, Role role) {
    MatchState match = view.match();
    if (match.actor() == role && !match.options().isEmpty()) {
      Swap2Menu.offer(frame, menu, match.options(), choice -> denied(chair.choose(choice)));
    } else {
      frame.cursor(cursor, point -> denied(chair.play(point)));
      frame.mark(match.actor() == role ? match.game().forbidden() : List.of(), Mark.FORBIDDEN);
    }
    List<Action> keys = new ArrayList<>();
    words.question().ifPresent(offer -> keys.addAll(answers(offer.kind())));
    if (view.mayClaim(role, words.now())) {
      keys.add(Action.of("[C]laim the win", () -> objected(chair.claim())));
    }
    keys.add(Action.note("Arrows move  Space place"));
    keys.add(Action.of("[U]ndo", () -> objected(chair.offer(Kind.TAKE_BACK))));
    keys.add(Action.of("[=] Draw", () -> objected(chair.offer(Kind.DRAW))));
    keys.add(Action.of("[G]ive up", this::askToResign));
    keys.add(Action.of("[M] Leave", this::leave));
    keys.add(Action.of("[?]Help", () -> window.push(new DuelHelp(window))));
    frame.keys(keys);
  }

  private List<Action> answers(Kind kind) {
    return List.of(
        Action.of("[Y]es", () -> objected(chair.answer(kind, true))),
        Action.of("[N]o", () -> objected(chair.answer(kind, false))));
  }

  private List<Action> afterTheGame(Commentary words) {
    List<Action> actions = new ArrayList<>();
    boolean asked = words.question().isPresent();
    if (view.away().isEmpty()) {
      actions.add(
          Action.of(
                  asked ? "[R]ematch: accept" : "[R]ematch",
                  () -> objected(chair.offer(Kind.REMATCH)))
              .or('y'));
    }
    if (asked) {
      actions.add(Action.of("[N]o rematch", () -> objected(chair.answer(Kind.REMATCH, false))));
    }
    actions.add(Action.of("R[E]view the game", () -> review(words)));
    actions.add(Action.of("[L]obby", window::pop).or('m'));
    return actions;
  }

  private void review(Commentary words) {
    Stone mine = words.role().flatMap(view.match()::side).orElse(null);
    window.push(new ReviewWait(window, player, words.personal(), mine));
  }

  private void askToResign() {
    window.push(new Confirm(window, "Give up this game?", () -> denied(chair.resign())));
  }

  private void askForPoint() {
    window.push(new Prompt(window, "Point:", "", "Such as H8", this::placeAt));
  }

  private void placeAt(String typed) {
    Point point = Typed.point(typed).orElse(null);
    if (point == null) {
      warn("That is not a point. Type a letter and a number, such as H8.");
      return;
    }
    cursor.moveTo(point);
    denied(chair.play(point));
  }

  private void leave() {
    if (view.adjourned()) {
      window.pop();
    } else {
      window.push(
          new Confirm(
              window,
              "Leave the board? You lose unless you are back within two minutes.",
              window::pop));
    }
  }

  private void denied(Optional<Denial> denial) {
    update();
    warn(denial.map(Words::denial).orElse(""));
  }

  private void objected(Optional<Objection> objection) {
    update();
    warn(objection.map(LobbyWords::objection).orElse(""));
  }

  private void warn(String text) {
    warning = text;
    if (!text.isEmpty()) {
      window.after(3000, () -> warning = warning.equals(text) ? "" : warning);
    }
  }

  private void duelChanged() {
    if (updateDue.compareAndSet(false, true)) {
      window.post(this::update);
    }
  }

  private void update() {
    updateDue.set(false);
    DuelView before = view;
    view = chair.view();
    boolean played = before.match() != view.match();
    if (played || view.offer() != null) {
      warning = "";
    }
    if (played) {
      menu.select(0);
      // What was open over the board belongs to a game that has just ended or been replaced.
      if (view.sheet().isOver() || before.sheet().isOver()) {
        window.popTo(this);
      }
      if (view.sheet().isOver() && player.store().get(Setting.FLOURISH)) {
        flourish.start();
      }
      if (chair.role().orElse(null) == view.match().actor()) {
        window.bell();
      }
    }
  }

  /** Arranges a frame for the moment that a clock or a countdown next changes. */
  private void scheduleTick(Commentary words) {
    Clocks clocks = view.sheet().clocks();
    long left = view.waitEnds() - words.now();
    if (!words.isCountingDown()) {
      if (clocks == null || clocks.running() == null) {
        return;
      }
      left = clocks.left(clocks.running(), words.now());
    }
    long wait = left == 0 ? 1000 : (left - 1) % 1000 + 1;
    long now = window.now();
    if (nextTick <= now || nextTick > now + wait + 50) {
      nextTick = now + wait;
      window.after(wait, () -> {});
    }
  }
}
