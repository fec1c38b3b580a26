package gomoku.match;

/**
 * A person on a server.
 *
 * @param id who it is: the same for every visit with one key. A guest's is a secret code, with
 *     which to get back into a game.
 * @param name what others see: the user's name and a tag that tells two of one name apart
 */
public record Member(String id, String name, boolean guest) implements Seat.Person {
  private static final int TAG_LENGTH = 6;

  /** The holder of a key, tagged with the start of its fingerprint. */
  public static Member withKey(String id, String user, String fingerprint) {
    return new Member(id, user + "#" + fingerprint.substring(0, TAG_LENGTH), false);
  }

  /** Whether a seat holds the same person, under whatever name. */
  public boolean is(Seat seat) {
    return seat instanceof Member other && id.equals(other.id);
  }

  @Override
  public String toString() {
    return name;
  }
}
