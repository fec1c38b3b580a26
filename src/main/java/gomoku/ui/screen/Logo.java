package gomoku.ui.screen;

import gomoku.ui.page.Ink;
import gomoku.ui.screen.kit.Canvas;
import gomoku.ui.screen.kit.ThemePreview;
import java.util.List;

/** The title of the first start, with a preview of the theme beside it. */
final class Logo {
  private static final List<String> ROWS =
      List.of(
          "  ____   ___   __  __   ___   _  __ _   _ ",
          " / ___| / _ \\ |  \\/  | / _ \\ | |/ /| | | |",
          "| |  _ | | | || |\\/| || | | || ' / | | | |",
          "| |_| || |_| || |  | || |_| || . \\ | |_| |",
          " \\____| \\___/ |_|  |_| \\___/ |_|\\_\\ \\___/ ");

  private static final List<String> DRAWN_ROWS =
      List.of(
          "▄████▄ ▄████▄ ██▄ ▄██ ▄████▄ ██ ██ ██  ██ ",
          "██     ██  ██ ███████ ██  ██ ██▄█▀ ██  ██ ",
          "██ ▀██ ██  ██ ██ ▀ ██ ██  ██ ████  ██  ██ ",
          "██  ██ ██  ██ ██   ██ ██  ██ ██▀█▄ ██  ██ ",
          "▀████▀ ▀████▀ ██   ██ ▀████▀ ██ ██ ▀████▀ ");

  /** Where each letter starts, and where the last one ends. */
  private static final List<Integer> LETTERS = List.of(0, 7, 14, 22, 29, 35, 42);

  private Logo() {}

  /** Draws as grand a title as fits in so many rows, over a line, and returns the rows taken. */
  static int draw(Canvas page, int room, String line, Ink ink) {
    int width = ROWS.get(0).length();
    if (room <= ROWS.size() || page.columns() < width) {
      int top = room > 3 ? 1 : 0;
      page.putCentred(top, "G O M O K U", Ink.KEY);
      page.putCentred(top + 1, line, ink);
      return top + (room > 2 ? 3 : 2);
    }
    int top = room > ROWS.size() + 2 ? 1 : 0;
    int left = (page.columns() - width) / 2;
    if (left > ThemePreview.COLUMNS + 2) {
      ThemePreview.draw(
          page.area(
              page.columns() - ThemePreview.COLUMNS - 1,
              top,
              ThemePreview.COLUMNS,
              ThemePreview.ROWS));
    }
    for (int row = 0; row < ROWS.size(); row++) {
      for (int letter = 0; letter + 1 < LETTERS.size(); letter++) {
        String part =
            (page.isDrawn() ? DRAWN_ROWS : ROWS)
                .get(row)
                .substring(LETTERS.get(letter), LETTERS.get(letter + 1));
        page.put(
            left + LETTERS.get(letter),
            top + row,
            part,
            page.isDrawn() ? Ink.KEY : letter % 2 == 0 ? Ink.X : Ink.O);
      }
    }
    int gap = room > ROWS.size() + 2 ? 1 : 0;
    page.putCentred(top + ROWS.size() + gap, line, ink);
    return Math.min(room, top + ROWS.size() + gap + 2);
  }
}
