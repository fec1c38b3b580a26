package gomoku.club;

import gomoku.match.Member;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A challenge to a game by days, which stands while its host is away. Its game takes its code.
 *
 * @param rival the only one who may take it; null if it names nobody
 * @param listed whether its game may be watched
 * @param deadline when it lapses, on the scale of {@link Uptime}
 */
public record DayChallenge(
    String code,
    Member host,
    @Nullable Member rival,
    boolean listed,
    ClubTerms terms,
    long deadline) {
  /** Whether anyone may take it, with no code. */
  public boolean isOpen() {
    return listed && rival == null;
  }

  List<Member> members() {
    return rival == null ? List.of(host) : List.of(host, rival);
  }
}
