package gomoku.ui.screen.kit;

import gomoku.rules.Stone;
import gomoku.terminal.Text;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The column beside the board: the players, then sections under headings. */
final class Panel {
  record Player(@Nullable Stone side, String name, String detail, boolean toMove) {}

  /** A section; one that is not vital is left out when the rest would not fit. */
  record Block(String heading, Section section, boolean vital) {}

  record Paragraph(String text, Ink ink) implements Section {
    @Override
    public int rows(int columns) {
      return Text.wrap(text, columns).size();
    }

    @Override
    public void draw(Canvas canvas) {
      canvas.paragraph(0, text, ink);
    }
  }

  /** Actions one to a row: a menu if there is one, else labels that take no selection. */
  record Actions(@Nullable Menu menu, List<Action> actions) implements Section {
    @Override
    public int rows(int columns) {
      return actions.size();
    }

    @Override
    public void draw(Canvas canvas) {
      if (menu != null) {
        menu.draw(canvas, actions);
        return;
      }
      for (int row = 0; row < actions.size(); row++) {
        canvas.button(0, row, actions.get(row));
      }
    }
  }

  private static final int INDENT_FROM = 30;
  private static final int SHORTEST_NAME = 8;

  final List<Player> players = new ArrayList<>();
  final List<Block> blocks = new ArrayList<>();

  void draw(Canvas canvas) {
    for (int row = 0; row < players.size(); row++) {
      drawPlayer(canvas.area(0, row, canvas.columns(), 1), players.get(row));
    }
    Canvas rest = canvas.below(players.isEmpty() ? 0 : players.size() + 1);
    List<Block> shown = new ArrayList<>(blocks);
    for (int index = shown.size() - 1; index >= 0 && spare(rest, shown, 0) < 0; index--) {
      if (!shown.get(index).vital()) {
        shown.remove(index);
      }
    }
    int gap = spare(rest, shown, 1) < 0 ? 0 : 1;
    int spare = spare(rest, shown, gap);
    int row = 0;
    for (Block block : shown) {
      int rows = block.section().rows(rest.columns() - indent(rest, block));
      // Text gives way to a menu below it, which has to stay within reach.
      if (spare < 0 ? block.section() instanceof Paragraph : block.section().stretches()) {
        int change = Math.max(spare, 1 - rows);
        rows += change;
        spare -= change;
      }
      if (!block.heading().isEmpty()) {
        rest.heading(row++, block.heading());
      }
      block.section().draw(rest.area(indent(rest, block), row, rest.columns(), rows));
      row += rows + gap;
    }
  }

  static void drawPlayer(Canvas row, Player player) {
    Stone side = player.side();
    row.put(0, 0, player.toMove() ? ">" : " ", Ink.KEY);
    Ink ink = side == null ? Ink.FAINT : side == Stone.X ? Ink.X : Ink.O;
    row.put(2, 0, side == null ? "?" : side.toString(), ink);
    int start = row.columns() < INDENT_FROM ? 4 : 5;
    int room = row.columns() - start - Text.width(player.detail()) - 1;
    String name = player.name();
    // "Fox (level 3 of 8)" is better cut to "Fox" than to "Fox (le...".
    if (Text.width(name) > room && name.endsWith(")") && name.contains(" (")) {
      name = name.substring(0, name.lastIndexOf(" ("));
    }
    if (Text.width(name) <= room || room >= SHORTEST_NAME) {
      row.put(start, 0, Text.fit(name, room), player.toMove() ? Ink.STRONG : Ink.PLAIN);
    }
    if (room >= -1) {
      row.putRight(0, player.detail(), Ink.PLAIN);
    }
  }

  private static int spare(Canvas canvas, List<Block> blocks, int gap) {
    int rows = -gap;
    for (Block block : blocks) {
      rows += block.section().rows(canvas.columns() - indent(canvas, block));
      rows += gap + (block.heading().isEmpty() ? 0 : 1);
    }
    return canvas.rows() - rows;
  }

  private static int indent(Canvas canvas, Block block) {
    boolean isMenu = block.section() instanceof Actions actions && actions.menu() != null;
    return isMenu || canvas.columns() < INDENT_FROM ? 0 : 2;
  }
}
