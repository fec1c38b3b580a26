package gomoku.ui.control;

import gomoku.lobby.LobbyConnection;
import gomoku.lobby.LobbyGame;
import gomoku.lobby.LobbyRefusal;
import gomoku.match.Terms;
import gomoku.ui.Term;
import gomoku.ui.TypedTerms;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandException;
import gomoku.ui.command.Context;
import gomoku.ui.words.LobbyWords;
import gomoku.ui.words.RefusalWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** The ways to get a game with another member, or to watch one. */
public final class LobbyController implements Context {
  private final FrontEnd front;
  private final LobbyConnection lobby;
  private final Consumer<LobbyGame> goTo;
  private Terms terms;
  private boolean closed;

  /**
   * Prepares the lobby.
   *
   * @param goTo takes the player to a game, in place of any that they are watching
   * @param onChange called from any thread when the lobby changes: it should only queue
   */
  public LobbyController(
      FrontEnd front, LobbyConnection lobby, Consumer<LobbyGame> goTo, Runnable onChange) {
    this.front = front;
    this.lobby = lobby;
    this.goTo = goTo;
    this.terms = front.player().flags().challenge();
    lobby.onChange(
        () -> {
          if (lobby.isInvited()) {
            front.execute(this::followInvitation);
          } else {
            onChange.run();
          }
        });
  }

  /** Goes straight on to any game that the player has to finish. */
  public void resume() {
    lobby.takeInvitation().or(lobby::awaited).ifPresent(goTo);
  }

  /** What a challenge offers unless the player types other terms. */
  public Terms terms() {
    return terms;
  }

  public void setTerms(Terms chosen) {
    terms = chosen;
  }

  public List<Command> ways() {
    Optional<LobbyGame> awaited = lobby.awaited();
    return List.of(
        awaited
            .map(
                game ->
                    Command.of(
                            "play",
                            "[TERMS]",
                            "you have a game to finish",
                            text -> goTo.accept(game))
                        .label("play on at your game"))
            .orElse(
                Command.of(
                        "play",
                        "[TERMS]",
                        "play whoever has waited longest, or the next to come",
                        text -> post(text, lobby::pairQuickly))
                    .label("play anyone now"))
            .key("p"),
        Command.of(
                "challenge",
                "[TERMS]",
                "list a challenge for anyone to take; others can watch",
                text -> post(text, lobby::challengeAnyone))
            .key("c")
            .label("challenge anyone"),
        Command.of(
                "invite",
                "[TERMS]",
                "get a code for a private game, which nobody can watch",
                text -> post(text, lobby::challengeFriend))
            .key("i")
            .label("invite a friend"),
        Command.of(
                "join",
                "NUMBER|CODE",
                "enter a friend's code, or join a game by number",
                this::join)
            .alias("watch")
            .key("e")
            .label("enter a code")
            .asks(new Command.Field("Code:", () -> "", "Six letters and digits")));
  }

  public void join(int number) throws CommandException {
    check(lobby.join(number));
  }

  @Override
  public List<Command> commands() {
    List<Command> all = new ArrayList<>(ways());
    all.add(
        Command.of("withdraw", "take your challenge back", this::withdraw)
            .key("x")
            .onBar(lobby.challenge().isPresent()));
    return all;
  }

  @Override
  public void close() {
    closed = true;
    lobby.onChange(() -> {});
    lobby.withdraw();
  }

  private void post(String typed, Function<Terms, Optional<LobbyRefusal>> request)
      throws CommandException {
    Optional<LobbyRefusal> refusal =
        request.apply(TypedTerms.read(typed, terms, Term.OF_A_CHALLENGE));
    if (refusal.isEmpty()) {
      lobby.challenge().map(LobbyWords::waiting).ifPresent(front::sayWorking);
    }
    check(refusal);
  }

  // Six digits can be a code or, on a server that has run for long, a number.
  private void join(String text) throws CommandException {
    Optional<LobbyRefusal> asCode = lobby.enterCode(text);
    check(
        asCode.isPresent() && text.matches("\\d{1,9}")
            ? lobby.join(Integer.parseInt(text))
            : asCode);
  }

  private void withdraw() {
    lobby.withdraw();
    front.say("You have no challenge now.");
  }

  private void check(Optional<LobbyRefusal> refusal) throws CommandException {
    if (refusal.isPresent()) {
      throw new CommandException(RefusalWords.of(refusal.get()));
    }
    followInvitation();
  }

  private void followInvitation() {
    if (!closed) {
      lobby.takeInvitation().ifPresent(goTo);
    }
  }
}
