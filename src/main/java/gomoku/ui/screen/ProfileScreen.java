package gomoku.ui.screen;

import gomoku.club.PastGame;
import gomoku.club.Profile;
import gomoku.match.Member;
import gomoku.ui.command.Command;
import gomoku.ui.control.LobbyController;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.Ink;
import gomoku.ui.screen.kit.Menu;
import gomoku.ui.screen.kit.View;
import gomoku.ui.words.ClubWords;
import java.util.List;

/** A member's key and ratings, and their recent games, which open on the study board. */
final class ProfileScreen extends View {
  private final LobbyController lobby;
  private final Profile profile;
  private final Menu menu = new Menu();

  ProfileScreen(LobbyController lobby, Profile profile) {
    this.lobby = lobby;
    this.profile = profile;
  }

  @Override
  public List<Command> commands() {
    Member member = profile.member();
    boolean muted = lobby.talk().hasMuted(member);
    return List.of(
        Command.note("arrows", "choose"),
        Command.note("enter", "study"),
        Command.item(muted ? "unmute" : "mute", () -> lobby.talk().mute(member, !muted))
            .key("u")
            .onBar(!member.is(lobby.connection().member())));
  }

  @Override
  public void draw(Canvas canvas) {
    List<Menu.Row> rows = profile.games().stream().map(this::row).toList();
    Canvas page = canvas.page("Profile: " + profile.member(), menu.help(rows), Ink.PLAIN);
    int row = page.paragraph(0, String.join("\n", ClubWords.profile(profile)), Ink.PLAIN) + 1;
    page.heading(row, "Recent games");
    if (rows.isEmpty()) {
      page.put(2, row + 1, "None yet.", Ink.FAINT);
    }
    menu.draw(page.below(row + 1), rows);
  }

  private Menu.Row row(PastGame game) {
    return new Menu.Row(
        Command.item(
                ClubWords.game(game, lobby.connection().club().names()),
                () -> lobby.profiles().study(game.sgf()))
            .help("Open this game on the study board."));
  }
}
