package gomoku.lobby;

import org.jspecify.annotations.Nullable;

/**
 * A person on the server.
 *
 * @param id who it is: the same for every visit with one key. A guest's is a secret code, with
 *     which to get back into a game.
 * @param label what others see: the name and a tag that tells two of one name apart
 */
public record Member(String id, String label, boolean guest) {
  private static final int TAG_LENGTH = 6;

  /** Returns the holder of a key, tagged with the start of its fingerprint. */
  public static Member withKey(String id, String name, String fingerprint) {
    return new Member(id, name + "#" + fingerprint.substring(0, TAG_LENGTH), false);
  }

  /** Returns whether this is the same person, under whatever name. */
  public boolean is(@Nullable Member other) {
    return other != null && id.equals(other.id);
  }

  @Override
  public String toString() {
    return label;
  }
}
