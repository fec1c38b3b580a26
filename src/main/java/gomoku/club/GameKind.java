package gomoku.club;

import org.jspecify.annotations.Nullable;

/**
 * What a game between members is to the club.
 *
 * @param listed whether anyone may watch it, and open it afterwards
 * @param board null unless it is played in an event
 * @param code null unless it is played by days
 */
public record GameKind(
    boolean listed, boolean rated, @Nullable EventBoard board, @Nullable String code) {
  public GameKind outsideAnEvent() {
    return new GameKind(listed, rated, null, code);
  }
}
