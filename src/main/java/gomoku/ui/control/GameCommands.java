package gomoku.ui.control;

import gomoku.coach.Course;
import gomoku.coach.Review;
import gomoku.engine.Skill;
import gomoku.match.MatchChange;
import gomoku.match.MatchRecord;
import gomoku.match.MatchRefusal;
import gomoku.match.MatchState;
import gomoku.match.Offer;
import gomoku.match.Participant;
import gomoku.match.Terms;
import gomoku.rules.Decision;
import gomoku.rules.Game;
import gomoku.rules.Rule;
import gomoku.rules.Step;
import gomoku.ui.CourseProgress;
import gomoku.ui.MatchFactory;
import gomoku.ui.OpenedMatch;
import gomoku.ui.StoredTerms;
import gomoku.ui.TermField;
import gomoku.ui.TypedTerms;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandException;
import gomoku.ui.command.TypedText;
import gomoku.ui.words.GameWords;
import gomoku.ui.words.MatchWords;
import gomoku.ui.words.OpeningWords;
import gomoku.ui.words.RatingWords;
import gomoku.ui.words.RefusalWords;
import gomoku.ui.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The command table of a game, as it stands at one moment. */
public final class GameCommands {
  private static final String NO_HELP =
      "There are no hints against a person. The review comes after the game.";
  private static final String AT_THE_BOARD =
      "That is not for a game between two people. Leave the board first.";
  private static final String WATCHING = RefusalWords.of(MatchRefusal.Reason.NOT_A_PLAYER);

  private final FrontEnd front;
  private final GameController game;
  private final GameController.Display display;
  private final SaveCommand copy;
  private final Participant participant;
  private final MatchState state;
  private final boolean local;
  private final boolean playing;
  private final boolean inAnEvent;

  GameCommands(
      FrontEnd front, GameController game, GameController.Display display, SaveCommand copy) {
    this.front = front;
    this.game = game;
    this.display = display;
    this.copy = copy;
    participant = game.participant();
    state = game.state();
    local = !state.seats().areRemote();
    playing = !game.isWatching();
    inAnEvent = game.club().filter(ClubGameCommands::isInAnEvent).isPresent();
  }

  /** The choices of the opening, if one is due from this terminal. */
  public List<Command> choices() {
    List<Command> choices = new ArrayList<>();
    if (game.isToAct() && state.opening().step() instanceof Step.Choose choose) {
      for (Decision option : choose.options()) {
        String letter =
            option instanceof Decision.Side
                ? option.toString()
                : option instanceof Decision.Branch ? "p" : "";
        Command.Action take = () -> game.decide(option);
        Command choice =
            option instanceof Decision.Count
                ? Command.item("", take)
                : Command.of(option.toString(), "", take);
        int number = choices.size() + 1;
        choices.add(
            choice
                .label(OpeningWords.option(option))
                .help(OpeningWords.outcome(option, state.opening()))
                .key(letter + (number < 10 ? number : "")));
      }
    }
    return choices;
  }

  /** What is on offer once a game has ended. After a loss, finding out why comes first. */
  public List<Command> afterTheGame() {
    List<Command> menu = new ArrayList<>(answers());
    if (isLost()) {
      menu.add(review().label("review: find a better move"));
      if (game.coach().review().map(it -> it.turningPoint().isPresent()).orElse(true)) {
        menu.add(retry().label("retry from there"));
      }
    }
    Optional<Skill> opponent = game.career().next(state);
    if (opponent.isPresent() && !isLost()) {
      Course.Step step = new CourseProgress(front.player()).next();
      boolean isSame =
          step instanceof Course.Beat beat && opponent.get().equals(new Skill.Level(beat.level()));
      menu.add(isSame ? NextStep.of(front, step).alias("next") : NextStep.of(front, step));
      opponent = opponent.filter(other -> !isSame);
    }
    if (playing
        && !inAnEvent
        && !state.isByDays()
        && game.view().attendance().away().isEmpty()
        && participant.question(game.view()).isEmpty()) {
      menu.add(rematch());
    }
    opponent.ifPresent(
        next ->
            menu.add(
                Command.of("next", "play " + RatingWords.opponent(next), () -> play(next))
                    .label("play " + Words.name(next))));
    if (!isLost()) {
      menu.add(review().label("review the game"));
    }
    menu.forEach(command -> command.suggested(true));
    menu.add(browse().label("browse the moves"));
    menu.add(study().label("study it"));
    return menu;
  }

  /** Whether the player has lost to the computer. */
  public boolean isLost() {
    return state.seats().soloRole().filter(role -> state.winner().orElse(role) != role).isPresent();
  }

  List<Command> all() {
    boolean over = state.isOver();

    List<Command> all = new ArrayList<>(over ? afterTheGame() : answers());
    all.addAll(choices());
    game.club().ifPresent(club -> all.addAll(club.commands()));
    all.addAll(play(over));
    all.add(
        Command.of("force", "make the computer move now", this::hurry)
            .key("f")
            .label("force a move")
            .onlyIf(state.seats().computer().isPresent(), "The computer is not playing.")
            .onBar(game.thinkingSeconds() > 0 || game.view().change() == MatchChange.STALLED));
    all.add(
        Hints.command(this::hint)
            .onlyIf(local, NO_HELP)
            .onBar(!over && state.opening().isSettled()));
    all.add(
        Command.of("threats", "mark and name what is urgent", display::showThreats)
            .key("!")
            .onlyIf(local, NO_HELP));
    all.add(review());
    all.add(
        Command.of(
                "explore",
                "step through the review, and try other moves",
                () -> withMoves(game.coach()::explore))
            .onlyIf(local || state.isOver(), NO_HELP));
    all.add(retry());
    all.add(browse());
    all.add(study());
    all.add(
        Command.of(
            "board",
            "[N]",
            "show the board, now or after N moves",
            text -> display.showBoard(moveCount(text))));
    all.add(Command.of("moves", "list the moves", display::showMoves));
    all.add(
        copy.command()
            .onlyIf(local || over, "A copy can be saved once the game is over.")
            .suggested(local));
    List<Command> own = new ArrayList<>();
    own.add(
        Command.of(
            "from",
            "N",
            "play on from after N moves, as a new game",
            text -> playOn(state.game().rewind(moveCount(text)))));
    own.addAll(newGame());
    own.add(front.menu().open().key("o"));
    own.addAll(front.menu().typed());
    all.add(front.menu().settings().key(","));
    own.forEach(command -> all.add(command.onlyIf(local, AT_THE_BOARD)));
    return all;
  }

  private List<Command> play(boolean over) {
    List<Command> play = new ArrayList<>();
    play.add(
        Command.of(
                "undo",
                local ? "take back your last move" : "ask to take back your last move",
                () -> game.check(participant.undo()))
            .alias("u")
            .key("u")
            .onBar(local || !over));
    play.add(rematch());
    if (state.game().rule() == Rule.RENJU && !over) {
      Decision pass = new Decision.Pass();
      boolean allowed = game.isToAct() && state.opening().refusal(pass).isEmpty();
      play.add(
          Command.of("pass", "place no stone; two passes in a row draw", () -> game.decide(pass))
              .key("-")
              .confirm(allowed ? "Pass?" : null));
    }
    play.add(
        Command.of("redo", "play it again", () -> game.check(participant.redo()))
            .alias("r")
            .key("r")
            .onBar(!state.undone().isEmpty())
            .onlyIf(local, RefusalWords.of(MatchRefusal.Reason.NOTHING_TO_REDO)));
    play.add(
        Command.of("draw", "offer a draw", () -> game.check(participant.offerDraw()))
            .key("=")
            .onlyIf(
                !inAnEvent || over || state.haveBothActed(),
                "In an event, a draw can be offered once both of you have moved.")
            .onBar((!local && !over) || GameWords.isDead(state.game())));
    play.add(
        Command.of("resign", "give up this game", () -> game.check(participant.resign()))
            .key("g")
            .label("give up")
            .confirm(over ? null : "Give up this game?")
            .onBar(!local && !over));
    if (!local) {
      boolean mayCallOff =
          !over
              && !inAnEvent
              && participant
                  .role(state)
                  .filter(role -> game.view().attendance().mayCallOff(role, game.words().now()))
                  .isPresent();
      play.add(
          0,
          Command.of(
                  "cancel",
                  "call off an adjourned game that your opponent has not come back to",
                  () -> game.check(participant.callOff()))
              .key("%")
              .label("call it off")
              .onBar(mayCallOff));
    }
    play.forEach(command -> command.onlyIf(playing, WATCHING));
    return play;
  }

  /** The answers to an offer, if one is waiting. */
  public List<Command> answers() {
    Offer offer = participant.question(game.view()).orElse(null);
    if (offer == null) {
      return List.of();
    }
    String noun = MatchWords.noun(offer);
    return List.of(
        Command.of("yes", "accept the " + noun, () -> game.check(participant.answer(offer, true)))
            .alias("y")
            .key("y")
            .label("accept")
            .onBar(true),
        Command.of("no", "decline the " + noun, () -> game.check(participant.answer(offer, false)))
            .alias("n")
            .key("n")
            .label("decline")
            .onBar(true));
  }

  private Command rematch() {
    return Command.of(
            "rematch",
            "start again with the sides changed",
            () -> game.check(participant.rematch()))
        .key(state.isOver() ? "y" : "")
        .onlyIf(!inAnEvent, "An event has no rematches. The next round will call you.");
  }

  /**
   * A key may be hit by mistake, so it asks before it leaves any game; the word, an unsaved one.
   */
  private List<Command> newGame() {
    boolean unsaved =
        participant.saveFailure().isPresent() || !front.player().store().games().areKept();
    boolean underWay = state.game().moveCount() > 0 && !state.isOver();
    String question =
        unsaved
            ? "This game is not saved. Start a new one?"
            : "Leave this game, and start a new one?";
    String help = "start again: new level 5 size 19 renju swap2 5+3";
    return List.of(
        Command.of("new", "[TERMS]", help, this::restart)
            .suggested(state.isOver())
            .confirm(underWay && unsaved ? question : null),
        Command.of("new", help, () -> restart(""))
            .key("n")
            .label("new game")
            .confirm(underWay ? question : null));
  }

  private Command review() {
    boolean costs = !state.isOver() && state.isRated() && state.game().moveCount() > 0;
    return Command.of(
            "review",
            "judge each move, and find where the game turned",
            () -> withMoves(display::showReview))
        .key("e")
        .confirm(
            costs
                ? "A review now counts as help, so this game will not be rated. Review it?"
                : null)
        .onlyIf(local || state.isOver(), NO_HELP);
  }

  private Command retry() {
    return Command.of(
            "retry",
            "play again from just before the game turned",
            () -> withMoves(() -> game.coach().withReview(this::retry)))
        .onlyIf(local, AT_THE_BOARD);
  }

  private void retry(Review review) {
    review
        .retry()
        .ifPresentOrElse(this::playOn, () -> game.coach().verdict().ifPresent(front::say));
  }

  private Command browse() {
    return Command.of(
            "browse",
            "step through the moves, comments and variations",
            () -> game.browse(state.game().moveCount()))
        .key("b");
  }

  private Command study() {
    return Command.of("study", "take this game to the study board", this::openStudy)
        .key(state.isOver() ? "i" : "")
        .onlyIf(local || state.isOver(), NO_HELP);
  }

  private void openStudy() {
    if (!state.isOver() && state.game().moveCount() > 0) {
      participant.noteHelp();
    }
    StudyController.open(front, front.player().studies().ofGame(MatchRecord.write(state)));
  }

  private void hurry() throws CommandException {
    participant.hurry();
    game.check(Optional.empty());
  }

  private void hint() throws CommandException {
    GameCoach.checkHelpIsFair(front);
    game.coach().checkInPlay();
    if (GameWords.isDead(state.game())) {
      throw new CommandException("No hint can help here.");
    }
    participant.noteHelp();
    game.coach().hints().ask(state.game(), game.names().sides());
  }

  private void withMoves(Runnable review) throws CommandException {
    GameCoach.checkHelpIsFair(front);
    if (state.game().moveCount() == 0) {
      throw new CommandException("There are no moves to review yet.");
    }
    participant.noteHelp();
    review.run();
  }

  private void restart(String typed) throws CommandException {
    MatchFactory matches = front.player().matches();
    front.play(
        typed.isEmpty()
            ? new OpenedMatch(matches.restart(state), "A new game.")
            : matches.start(TypedTerms.read(typed, state.terms(), List.of(TermField.values()))));
  }

  private void playOn(Game from) {
    front.menu().retry().start(state, from);
  }

  private void play(Skill next) {
    new StoredTerms(front.player().store()).choose(next);
    front.play(
        front.player().matches().start(state.terms().withSkill(next).withFirst(Terms.First.HUMAN)));
  }

  private int moveCount(String typed) throws CommandException {
    int played = state.game().moveCount();
    return typed.isEmpty() ? played : TypedText.number(typed, 0, played, "The number of moves");
  }
}
