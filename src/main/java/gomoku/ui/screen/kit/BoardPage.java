package gomoku.ui.screen.kit;

import gomoku.rules.Game;
import gomoku.rules.Point;
import gomoku.rules.Role;
import gomoku.rules.Stone;
import gomoku.terminal.Text;
import gomoku.ui.Mark;
import gomoku.ui.command.Command;
import gomoku.ui.words.PlayerNames;
import gomoku.ui.words.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One frame of any screen with a board: a game, a review, a puzzle or a lesson. Describe what to
 * show, and {@link #draw} fits it to the terminal. Sections appear in the order given. A narrow
 * terminal has no panel, so what the player must know belongs in the status.
 */
public final class BoardPage {
  private final Game game;
  private final Panel panel = new Panel();
  private final Map<Point, Mark> marks = new HashMap<>();
  private final Map<Point, Integer> numbers = new HashMap<>();
  private final List<Command> panelCommands = new ArrayList<>();
  private String title;
  private String subtitle = "";
  private String note = "";
  private Ink noteInk = Ink.FAINT;
  private String status = "";
  private String insteadOfPanel = "";
  private Ink statusInk = Ink.PLAIN;

  private @Nullable Cursor cursor;
  private Cursor.Placer place = point -> {};
  private int litStones = Integer.MAX_VALUE;

  /** Starts a frame that shows this position, with its last move and any winning line. */
  public BoardPage(Game game) {
    this.game = game;
    this.title = Words.size(game);
  }

  /** Sets the two parts of the title, such as {@code 15x15} and the rule. */
  public BoardPage title(String first, String second) {
    title = first;
    subtitle = second;
    return this;
  }

  /** Sets a word or two for the top right corner. */
  public BoardPage note(String text, Ink ink) {
    note = text;
    noteInk = ink;
    return this;
  }

  /** Adds a row for a lone player, with a detail at its end. */
  public BoardPage player(Stone side, String name, String detail, boolean toMove) {
    panel.players.add(new Panel.PlayerRow(side, name, "", detail, toMove));
    return this;
  }

  /** Adds a row for each player of a match, with a detail such as a score or a clock. */
  public BoardPage players(
      PlayerNames names, Function<Role, String> detail, Predicate<Role> toMove) {
    for (Role role : Role.values()) {
      Stone side = names.state().side(role).orElse(null);
      panel.players.add(
          new Panel.PlayerRow(
              side, names.name(role), names.strength(role), detail.apply(role), toMove.test(role)));
    }
    return this;
  }

  /** Adds wrapped text to the panel, under a heading unless that is empty. */
  public BoardPage text(String heading, String text) {
    return section(heading, new Panel.Paragraph(text, Ink.PLAIN));
  }

  /** Adds text that is left out when room is short. */
  public BoardPage aside(String heading, String text) {
    return aside(heading, new Panel.Paragraph(text, Ink.PLAIN));
  }

  /** The same for a section that the caller draws. */
  public BoardPage aside(String heading, Section section) {
    panel.blocks.add(new Panel.Block(heading, section, false));
    return this;
  }

  /** Adds a section that the caller draws. */
  public BoardPage section(String heading, Section section) {
    panel.blocks.add(new Panel.Block(heading, section, true));
    return this;
  }

  /** Adds a menu, which takes the arrows and Enter: leave out the cursor while it shows. */
  public BoardPage menu(String heading, Menu menu, List<Command> commands) {
    panelCommands.addAll(commands);
    return section(heading, new Panel.MenuSection(menu, Menu.Row.of(commands)));
  }

  /** Adds commands and notes, one to a row, that are left out first when room is short. */
  public BoardPage legend(String heading, List<Command> commands) {
    panel.blocks.add(new Panel.Block(heading, new Panel.Buttons(commands), false));
    return this;
  }

  /**
   * Adds the moves of a line that this position is on, in the rows left. A click picks a number.
   */
  public BoardPage moves(String heading, Game whole, IntConsumer onPick) {
    panel.blocks.add(
        new Panel.Block(heading, new MoveList(whole.moves(), game.moveCount(), onPick), false));
    return this;
  }

  /** Marks empty points, or lights stones. */
  public BoardPage marks(Map<Point, Mark> more) {
    marks.putAll(more);
    return this;
  }

  /** Shows these numbers in place of the letters of their stones. */
  public BoardPage numbers(Map<Point, Integer> more) {
    numbers.putAll(more);
    return this;
  }

  /** Shows a cursor, which the arrows move. Space, Enter and a click each call {@code onPlace}. */
  public BoardPage cursor(Cursor shown, Cursor.Placer onPlace) {
    cursor = shown;
    place = onPlace;
    return this;
  }

  /** Lights the winning line as far as an animation has got. */
  public BoardPage animate(WinAnimation animation) {
    litStones = animation.litStones();
    return this;
  }

  /** Sets the sentence or two under the board, which follow any news. */
  public BoardPage status(String text, Ink ink) {
    status = text;
    statusInk = ink;
    return this;
  }

  /** Sets what follows the status when there is no room for the panel. */
  public BoardPage insteadOfPanel(String text) {
    insteadOfPanel = text;
    return this;
  }

  /** Draws the frame, or says what size the terminal has to be. */
  public void draw(Canvas canvas) {
    GameLayout layout =
        GameLayout.fit(game.size(), canvas.columns(), canvas.rows(), canvas.frame.maxScale())
            .orElse(null);
    if (layout == null) {
      int columns = Math.max(canvas.columns(), GameLayout.minColumns(game.size()));
      Window.askForRoom(canvas, columns, Math.max(canvas.rows(), GameLayout.minRows(game.size())));
      Footer.draw(canvas, "", Ink.PLAIN, canvas.frame.table.bar(), 1);
      return;
    }
    String said =
        Words.sentences(canvas.frame.news.text(), status, layout.hasPanel() ? "" : insteadOfPanel);
    Ink ink = canvas.frame.news.ink(statusInk);
    Canvas page = canvas.centred(layout.columns(), layout.rows());
    drawBoard(
        page.area(0, layout.top(), layout.board().columns(), layout.board().rows()),
        layout.board());
    List<Command> bar = new ArrayList<>(layout.hasPanel() ? List.of() : panelCommands);
    List<String> keys = bar.stream().map(Command::keyName).toList();
    for (Command command : canvas.frame.table.bar()) {
      if (!keys.contains(command.keyName())) {
        bar.add(command);
      }
    }
    int statusRows = Footer.draw(page, said, ink, bar, layout.statusRows());
    if (layout.titled()) {
      Canvas row = page.area(1, 0, page.columns() - 2, 1);
      row.put(drawTitle(row) + 2, 0, subtitle, Ink.PLAIN);
      row.putRight(0, " " + note, noteInk);
    }
    if (layout.hasPanel()) {
      if (Text.wrap(said, page.columns() - 2).size() > statusRows) {
        panel.blocks.add(0, new Panel.Block("", new Panel.Paragraph(said, ink), true));
      }
      int rows = page.rows() - 1 - Math.max(2, statusRows) - layout.top();
      drawPanel(page.area(layout.panelLeft(), layout.top(), layout.panelColumns(), rows), layout);
    } else {
      drawPlayersAlone(page, layout);
    }
  }

  // Even with no panel, a clock has to be seen.
  private void drawPlayersAlone(Canvas page, GameLayout layout) {
    int half = page.columns() / 2;
    for (int index = 0; index < panel.players.size(); index++) {
      Panel.drawPlayer(
          layout.titled()
              ? page.area(index * half + 1, 1, half - 2, 1)
              : page.area(layout.panelLeft(), 2 + index, layout.panelColumns(), 1),
          panel.players.get(index));
    }
  }

  private void drawBoard(Canvas area, BoardLayout layout) {
    Cursor shown = cursor;
    Point point = shown == null ? null : shown.on(game.board());
    BoardView view = new BoardView(game, layout, marks, numbers, point, litStones);
    view.drawLabels(area);
    view.draw(area);
    if (shown == null) {
      return;
    }
    shown.bind(area, game.board(), place);
    int left = BoardLayout.GUTTER + 1;
    int reach = area.isDrawn() ? layout.scale() / 2 : 0;
    int top = layout.top() - reach;
    area.area(left, top, layout.columns() - left - 1, layout.bottom() + reach - top + 1)
        .onClick(
            (column, row) -> {
              shown.moveTo(layout.pointAt(left + column, top + row));
              place.place(shown.on(game.board()));
            });
  }

  private void drawPanel(Canvas area, GameLayout layout) {
    if (layout.titled()) {
      panel.draw(area);
      return;
    }
    if (drawTitle(area) + Text.width(note) < area.columns()) {
      area.putRight(0, note, noteInk);
    }
    area.put(0, 1, Text.fit(subtitle, area.columns()), Ink.PLAIN);
    panel.draw(area.below(3));
  }

  private int drawTitle(Canvas row) {
    boolean named = Text.width("GOMOKU  " + title + " " + note) <= row.columns();
    return row.put(named ? row.put(0, 0, "GOMOKU  ", Ink.KEY) : 0, 0, title, Ink.STRONG);
  }
}
