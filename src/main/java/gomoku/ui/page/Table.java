package gomoku.ui.page;

import java.util.List;

/** Rows under a heading. Describe it by chaining these methods. */
public final class Table {
  private static final int PRINTED_AT_ONCE = 20;

  private final String heading;
  private final List<Row> rows;
  private String header = "";
  private String whenEmpty = "";
  private String pickWord = "";
  private boolean explained;
  private int printedAtOnce = PRINTED_AT_ONCE;

  /** The heading may be empty. */
  public Table(String heading, List<Row> rows) {
    this.heading = heading;
    this.rows = rows;
  }

  public String heading() {
    return heading;
  }

  public List<Row> rows() {
    return rows;
  }

  /** Names the columns. */
  public Table header(String text) {
    header = text;
    return this;
  }

  /** The line above the rows: the columns' names or, with no rows, why there are none. */
  public String header() {
    return rows.isEmpty() ? whenEmpty : header;
  }

  public Table whenEmpty(String text) {
    whenEmpty = text;
    return this;
  }

  /** Has line mode number the rows, and take this word and a number to pick one. */
  public Table pickWord(String word) {
    pickWord = word;
    return this;
  }

  /** Empty if the rows are not numbered. */
  public String pickWord() {
    return pickWord;
  }

  /** Has line mode print each row's help, which a screen gives for the selected row. */
  public Table explained() {
    explained = true;
    return this;
  }

  public boolean isExplained() {
    return explained;
  }

  /** How many rows line mode prints before it is asked for more. */
  public Table printedAtOnce(int count) {
    printedAtOnce = count;
    return this;
  }

  public int printedAtOnce() {
    return printedAtOnce;
  }
}
