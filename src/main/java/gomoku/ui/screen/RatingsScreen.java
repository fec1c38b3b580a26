package gomoku.ui.screen;

import gomoku.club.MemberRating;
import gomoku.match.Member;
import gomoku.rules.Rule;
import gomoku.terminal.Input;
import gomoku.ui.command.Command;
import gomoku.ui.control.LobbyController;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Menu;
import gomoku.ui.screen.kit.View;
import gomoku.ui.words.ClubWords;
import java.util.List;
import java.util.stream.IntStream;

/** One rule's rating list, as it stood when it was opened. */
final class RatingsScreen extends View {
  private final LobbyController lobby;
  private final Menu menu = new Menu();
  private Rule rule;
  private List<MemberRating> list;

  RatingsScreen(LobbyController lobby, Rule rule) {
    this.lobby = lobby;
    this.rule = rule;
    this.list = lobby.connection().club().ratings().list(rule);
  }

  @Override
  public List<Command> commands() {
    return List.of(
        Command.note("enter", "profile"),
        Command.item("previous rule", () -> turn(-1)).key(Input.Key.LEFT).key("ah"),
        Command.item("next rule", () -> turn(1))
            .key(Input.Key.RIGHT)
            .key("dl")
            .key(Input.Key.TAB)
            .onBar(true),
        Command.item("find me", () -> menu.select(ownLine())).key("f").onBar(ownLine() >= 0));
  }

  @Override
  public void draw(Canvas canvas) {
    Canvas page = canvas.page("Ratings", ClubWords.PROVISIONAL, Ink.PLAIN);
    page.heading(0, ClubWords.listTitle(rule, list.size()));
    page.put(
        2,
        1,
        list.isEmpty()
            ? "Nobody has played a rated game under this rule."
            : ClubWords.RATINGS_HEADER,
        Ink.FAINT);
    menu.draw(page.below(2), new LazyRows(list.size(), this::row));
  }

  private Menu.Row row(int line) {
    MemberRating rating = list.get(line);
    String text = ClubWords.listed(line + 1, rating, lobby.connection().club().names());
    return new Menu.Row(Command.item(text, () -> lobby.profiles().show(rating.member())));
  }

  private int ownLine() {
    Member you = lobby.connection().member();
    return IntStream.range(0, list.size())
        .filter(line -> list.get(line).member().is(you))
        .findFirst()
        .orElse(-1);
  }

  private void turn(int step) {
    rule = Rule.values()[Math.floorMod(rule.ordinal() + step, Rule.values().length)];
    list = lobby.connection().club().ratings().list(rule);
    menu.select(0);
  }
}
