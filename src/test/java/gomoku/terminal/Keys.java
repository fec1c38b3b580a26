package gomoku.terminal;

/** What a terminal sends for its special keys. */
public final class Keys {
  public static final String UP = "\033[A";
  public static final String DOWN = "\033[B";
  public static final String RIGHT = "\033[C";
  public static final String LEFT = "\033[D";
  public static final String HOME = "\033[H";
  public static final String END = "\033[F";
  public static final String ENTER = "\r";
  public static final String ESC = "\033";
  public static final String TAB = "\t";
  public static final String BACKSPACE = "\177";
  public static final String CTRL_C = "\003";
  public static final String CTRL_Z = "\032";

  private Keys() {}

  public static String paste(String text) {
    return "\033[200~" + text + "\033[201~";
  }
}
