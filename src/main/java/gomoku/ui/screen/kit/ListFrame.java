package gomoku.ui.screen.kit;

import gomoku.rules.Game;
import gomoku.terminal.Text;
import gomoku.ui.page.Ink;
import gomoku.ui.page.ListBuilder;
import gomoku.ui.page.Row;
import gomoku.ui.page.Selection;
import gomoku.ui.page.Table;
import gomoku.ui.page.TalkSource;
import gomoku.ui.words.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One frame of a page with a list. Its parts stand one above another, and share the rows. */
final class ListFrame implements ListBuilder {
  private static final int TALK_ROWS = 3;
  private static final int PICTURE_LEFT = 63;
  private static final int PICTURE_TOP = 0;

  /** A part that would like so many rows. Unless it is vital, it gets all of them or none. */
  private record Part(int rows, boolean vital, Consumer<Canvas> drawing) {}

  private final Canvas canvas;
  private final Selection selection;
  private final List<Part> parts = new ArrayList<>();
  private final List<Table> tables = new ArrayList<>();
  private String title = "";
  private String status = "";
  private Ink statusInk = Ink.PLAIN;
  private List<String> picture = List.of();
  private @Nullable Part foot;
  private @Nullable Game position;

  ListFrame(Canvas canvas, Selection selection) {
    this.canvas = canvas;
    this.selection = selection;
  }

  @Override
  public int columns() {
    return Math.min(canvas.columns(), Footer.PAGE_COLUMNS) - 2;
  }

  @Override
  public void title(String text) {
    title = text;
  }

  @Override
  public void table(Table table) {
    int first = rowCount();
    int size = table.rows().size();
    int heading = table.heading().isEmpty() ? 0 : 1;
    List<String> header =
        table.header().isEmpty() || size > 0
            ? table.header().lines().toList()
            : Text.wrap(table.header(), columns() - 2);
    tables.add(table);
    Consumer<Canvas> drawing =
        area -> {
          if (heading > 0) {
            area.heading(0, table.heading());
          }
          area.area(2, heading, area.columns(), area.rows()).lines(0, header, Ink.FAINT);
          menu().draw(area.below(heading + header.size()), first, first + size);
        };
    parts.add(new Part(heading + header.size() + size, true, drawing));
  }

  @Override
  public void menu(String heading, List<Row> rows) {
    table(new Table(heading, rows));
  }

  @Override
  public void text(String text, Ink ink) {
    if (!text.isEmpty()) {
      List<String> lines = Text.wrap(text, columns());
      parts.add(new Part(lines.size(), true, area -> area.lines(0, lines, ink)));
    }
  }

  @Override
  public void aside(List<String> lines, Ink ink) {
    parts.add(new Part(lines.size(), false, area -> area.lines(0, lines, ink)));
  }

  @Override
  public void talk(TalkSource talk) {
    parts.add(
        new Part(
            canvas.rows(), true, area -> new TalkSection(talk).drawScrolling(area, selection)));
  }

  @Override
  public void latestTalk(String heading, TalkSource talk) {
    Consumer<Canvas> drawing =
        area -> {
          area.heading(0, heading);
          new TalkSection(talk).draw(area.area(2, 1, area.columns(), area.rows()));
        };
    foot = talk.heard(1).isEmpty() ? null : new Part(TALK_ROWS + 1, false, drawing);
  }

  @Override
  public void status(String text, Ink ink) {
    status = text;
    statusInk = ink;
  }

  @Override
  public void picture(List<String> lines) {
    picture = lines;
  }

  @Override
  public void position(Game game) {
    position = game;
  }

  void draw() {
    if (position != null) {
      drawBesideBoard(position);
      return;
    }
    Canvas body = canvas.page(title, status.isEmpty() ? menu().help() : status, statusInk);
    int room = body.rows();
    if (foot != null && room >= 3 * foot.rows()) {
      room -= foot.rows();
      foot.drawing().accept(body.below(room));
    }
    int[] heights = share(room);
    int gaps = room - IntStream.of(heights).sum();
    int row = 0;
    for (int index = 0; index < parts.size(); index++) {
      row += row > 0 && heights[index] > 0 && gaps-- > 0 ? 1 : 0;
      parts.get(index).drawing().accept(body.area(0, row, body.columns(), heights[index]));
      row += heights[index];
    }
    if (!picture.isEmpty() && body.columns() > PICTURE_LEFT + picture.get(0).length()) {
      body.area(PICTURE_LEFT, PICTURE_TOP, body.columns(), body.rows()).lines(0, picture, Ink.KEY);
    }
  }

  private void drawBesideBoard(Game game) {
    Table table = tables.get(0);
    BoardFrame board = new BoardFrame(game);
    board.title(title, selection.of(table.rows()).command().label());
    board.menu(table.heading(), selection, table.rows().stream().map(Row::command).toList());
    board.status(Words.sentences(menu().help(), status), statusInk);
    board.draw(canvas);
  }

  /** Short parts get what they want, and long ones share the rest equally. Asides come last. */
  private int[] share(int room) {
    int[] heights = new int[parts.size()];
    int left = room;
    int waiting = (int) parts.stream().filter(Part::vital).count();
    Comparator<Part> order =
        Comparator.comparing((Part part) -> !part.vital()).thenComparingInt(Part::rows);
    for (Part part : parts.stream().sorted(order).toList()) {
      int ifItFits = part.rows() <= left ? part.rows() : 0;
      int height = part.vital() ? Math.min(part.rows(), left / waiting--) : ifItFits;
      heights[parts.indexOf(part)] = height;
      left -= height;
    }
    return heights;
  }

  /** One selection runs through all the tables. */
  private Menu menu() {
    return new Menu(selection, Row.lazily(rowCount(), this::row));
  }

  private int rowCount() {
    return tables.stream().mapToInt(table -> table.rows().size()).sum();
  }

  private Row row(int index) {
    int table = 0;
    int within = index;
    while (within >= tables.get(table).rows().size()) {
      within -= tables.get(table++).rows().size();
    }
    return tables.get(table).rows().get(within);
  }
}
