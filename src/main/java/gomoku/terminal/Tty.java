package gomoku.terminal;

import java.io.InputStream;
import java.io.OutputStream;

/** The device behind this process's standard streams. No call fails if the line has dropped. */
interface Tty {
  /** Returns the kind of terminal, as {@code TERM} names it. */
  String type();

  InputStream in();

  OutputStream out();

  Size size();

  /** Turns off echo, line editing and the signal keys. */
  void makeRaw();

  /** Puts back the modes that it was found in. */
  void restore();
}
