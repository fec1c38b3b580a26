package gomoku.ssh;

import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** The host's log: one line an event, whatever a player has put into it. */
public final class ServerLog {
  private static final Pattern NOT_TEXT = Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}]");
  private static final int DETAIL_LENGTH = 300;

  private final InstantSource clock;
  private final Consumer<String> lines;

  /** Makes a log that hands each finished line to {@code lines}, from any thread. */
  public ServerLog(InstantSource clock, Consumer<String> lines) {
    this.clock = clock;
    this.lines = lines;
  }

  /** Writes the time, one word for the event, and the detail. */
  public void write(String event, String detail) {
    Instant now = clock.instant().truncatedTo(ChronoUnit.SECONDS);
    String brief = detail.substring(0, Math.min(detail.length(), DETAIL_LENGTH));
    lines.accept(now + " " + event + " " + NOT_TEXT.matcher(brief).replaceAll("?"));
  }
}
