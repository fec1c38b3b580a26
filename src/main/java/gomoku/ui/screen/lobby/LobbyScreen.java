package gomoku.ui.screen.lobby;

import gomoku.lobby.Challenge;
import gomoku.lobby.Conditions;
import gomoku.lobby.Duel;
import gomoku.lobby.LobbyView;
import gomoku.lobby.Objection;
import gomoku.lobby.Pass;
import gomoku.lobby.Scoresheet;
import gomoku.terminal.Text;
import gomoku.ui.Player;
import gomoku.ui.lobby.LobbyWords;
import gomoku.ui.screen.kit.Action;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Menu;
import gomoku.ui.screen.kit.Prompt;
import gomoku.ui.screen.kit.Screen;
import gomoku.ui.screen.kit.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/** Ways to get a game, the challenges and games on offer, and who is here. */
public final class LobbyScreen implements Screen {
  /** A busy lobby changes many times a second; they are drawn together. */
  private static final int GATHER_MILLIS = 100;

  /** Both the changes and those who watch them grow with the crowd, so the wait has to. */
  private static final long MILLIS_A_PERSON = 5;

  private static final int TWO_PANES_FROM = 56;
  private static final int WAYS = 4;
  private static final int FIXED_LINES = WAYS + 4;

  private final Window window;
  private final Player player;
  private final Pass pass;
  private final ConditionsForm form;
  private final Menu menu = new Menu();
  private final AtomicBoolean refreshDue = new AtomicBoolean();
  private List<Integer> numbersShown = List.of();
  private String objection = "";
  private boolean open = true;
  private boolean fresh = true;
  private volatile boolean visible;

  /**
   * Makes the lobby. It goes straight on to any game that the player has to finish.
   *
   * @param conditions what a challenge offers until the player changes it
   */
  public LobbyScreen(Window window, Player player, Pass pass, Conditions conditions) {
    this.window = window;
    this.player = player;
    this.pass = pass;
    this.form = new ConditionsForm(conditions);
  }

  /** Returns the start menu's way into the lobby. */
  public static Action menuItem(Window window, Player player, Pass pass, Conditions conditions) {
    return Action.of(
            "[L]obby", () -> window.push(new LobbyScreen(window, player, pass, conditions)))
        .withDetail(pass.awaited().isPresent() ? "your game is waiting" : "play other people")
        .withHelp("Challenge anyone who is here, invite a friend, or watch a game.");
  }

  @Override
  public void onShow() {
    visible = true;
    if (fresh) {
      fresh = false;
      pass.onChange(this::lobbyChanged);
      pass.takeInvitation().or(pass::awaited).ifPresent(this::goTo);
    }
  }

  @Override
  public void onClose() {
    open = false;
    pass.onChange(() -> {});
    pass.withdraw();
  }

  @Override
  public void draw(Canvas canvas) {
    LobbyView lobby = pass.view();
    Optional<Challenge> mine = pass.challenge();
    List<Action> actions = new ArrayList<>(ways());
    actions.addAll(form.actions());
    actions.addAll(listings(lobby));

    List<Action> keys = new ArrayList<>();
    keys.add(Action.note("Up/Down choose  Left/Right change  Space go"));
    mine.ifPresent(it -> keys.add(Action.of("[X] Withdraw", () -> act(withdraw()))));
    canvas.bind(Action.of("[Tab]", () -> menu.select(nextPane(actions.size()))));
    keys.add(Action.of("[M]enu", window::pop));
    String status =
        objection.isEmpty() ? mine.map(LobbyWords::waiting).orElse(menu.help(actions)) : objection;
    Ink ink = objection.isEmpty() ? mine.isPresent() ? Ink.GOOD : Ink.PLAIN : Ink.WARNING;
    String kept = pass.member().guest() ? ", and nothing is kept" : "";
    Canvas page = canvas.page("Lobby: you are " + pass.member() + kept, status, ink, keys);

    if (page.columns() < TWO_PANES_FROM || page.rows() < FIXED_LINES + 2) {
      page.heading(0, "Here: " + lobby.people().size());
      menu.draw(page.below(1), actions);
      return;
    }
    int left = page.columns() * 2 / 5;
    Canvas ways = page.area(0, 0, left, WAYS + 1);
    ways.heading(0, "Find a game");
    menu.draw(ways.below(1), actions, 0, WAYS);
    Canvas terms = page.area(left + 2, 0, page.columns(), WAYS + 1);
    terms.heading(0, "Your challenge");
    menu.draw(terms.below(1), actions, WAYS, FIXED_LINES);
    drawLists(page.below(WAYS + 2), actions, lobby);
  }

  private int nextPane(int lines) {
    if (menu.selected() < WAYS) {
      return WAYS;
    }
    return menu.selected() < FIXED_LINES && lines > FIXED_LINES ? FIXED_LINES : 0;
  }

  private void drawLists(Canvas area, List<Action> actions, LobbyView lobby) {
    int peopleRows = Math.min(4, area.rows() / 2);
    Canvas games = area.area(0, 0, area.columns(), area.rows() - peopleRows);
    games.heading(0, "Challenges to take, games to watch");
    if (actions.size() == FIXED_LINES) {
      games.put(2, 1, "None just now.", Ink.FAINT);
    }
    menu.draw(games.below(1), actions, FIXED_LINES, actions.size());
    Canvas people = area.below(games.rows());
    people.heading(0, "Here: " + lobby.people().size());
    drawPeople(people.below(1), lobby.people());
  }

  private static void drawPeople(Canvas area, List<LobbyView.Person> people) {
    int row = 0;
    int column = 2;
    for (int index = 0; index < people.size() && row < area.rows(); index++) {
      LobbyView.Person person = people.get(index);
      String name = LobbyWords.person(person);
      String more = "and " + (people.size() - index) + " more";
      boolean lastRow = row == area.rows() - 1;
      int reserve = lastRow && index < people.size() - 1 ? more.length() + 2 : 0;
      if (column + Text.width(name) + reserve <= area.columns() || (column == 2 && !lastRow)) {
        column = area.put(column, row, name, person.playing() ? Ink.FAINT : Ink.PLAIN) + 2;
      } else if (lastRow) {
        area.put(column, row, more, Ink.FAINT);
        return;
      } else {
        row++;
        column = 2;
        index--;
      }
    }
  }

  private List<Action> ways() {
    Action first =
        pass.awaited()
            .map(
                duel ->
                    Action.of("[P]lay on at your game", () -> goTo(duel))
                        .withHelp("You have a game to finish."))
            .orElse(
                Action.of("[P]lay anyone now", () -> act(pass.pairQuickly(form.conditions())))
                    .withHelp(
                        "Take the challenge that has waited longest, or else wait for the next player."));
    return List.of(
        first,
        Action.of("[C]hallenge anyone", () -> act(pass.challengeAnyone(form.conditions())))
            .withHelp("List a challenge for anyone to take. Others can watch the game."),
        Action.of("[I]nvite a friend", () -> act(pass.challengeFriend(form.conditions())))
            .withHelp("Get a short code for a private game, which nobody else can join or watch."),
        Action.of("[E]nter a code", this::askForCode)
            .withHelp("Join the private game of a friend who gave you a code."));
  }

  private List<Action> listings(LobbyView lobby) {
    List<Action> lines = new ArrayList<>();
    List<Integer> numbers = new ArrayList<>();
    for (Challenge challenge : lobby.challenges()) {
      numbers.add(challenge.number());
      boolean own = challenge.host().is(pass.member());
      lines.add(
          Action.item(
                  (own ? "Yours " : "Play  ") + challenge.host() + "  " + challenge.conditions(),
                  () -> act(pass.join(challenge.number())))
              .withHelp(
                  own
                      ? "Your own challenge."
                      : "Take this challenge. Who starts is drawn by lot."));
    }
    for (Duel duel : lobby.games()) {
      numbers.add(duel.number());
      Scoresheet sheet = duel.view().sheet();
      lines.add(
          Action.item(
                  "Watch " + LobbyWords.players(sheet) + "  " + sheet.conditions(),
                  () -> act(pass.join(duel.number())))
              .withHelp("Watch this game as it is played."));
    }
    keepSelection(numbers);
    return lines;
  }

  // Lines come and go. The selection follows its own, so that Space never takes a stranger's.
  private void keepSelection(List<Integer> numbers) {
    int line = menu.selected() - FIXED_LINES;
    if (line >= 0 && line < numbersShown.size()) {
      menu.select(FIXED_LINES + numbers.indexOf(numbersShown.get(line)));
    }
    numbersShown = numbers;
  }

  private void askForCode() {
    window.push(
        new Prompt(
            window, "Code:", "", "Six letters and digits", code -> act(pass.enterCode(code))));
  }

  private Optional<Objection> withdraw() {
    pass.withdraw();
    return Optional.empty();
  }

  private void act(Optional<Objection> outcome) {
    String said = outcome.map(LobbyWords::objection).orElse("");
    objection = said;
    if (!said.isEmpty()) {
      window.after(5000, () -> objection = objection.equals(said) ? "" : objection);
    }
    pass.takeInvitation().ifPresent(this::goTo);
  }

  private void lobbyChanged() {
    if (pass.isInvited()) {
      window.post(this::refresh);
    } else if (visible && refreshDue.compareAndSet(false, true)) {
      window.after(GATHER_MILLIS + pass.crowd() * MILLIS_A_PERSON, this::refresh);
    }
  }

  private void refresh() {
    refreshDue.set(false);
    if (open) {
      pass.takeInvitation().ifPresent(this::goTo);
    }
  }

  private void goTo(Duel duel) {
    window.popTo(this);
    visible = false;
    menu.select(0);
    window.push(new DuelScreen(window, player, duel, pass.member()));
  }
}
