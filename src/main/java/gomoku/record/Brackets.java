package gomoku.record;

/** Follows SGF's round brackets a character at a time, and ignores those within values. */
final class Brackets {
  private enum Place {
    OUTSIDE,
    IN_VALUE,
    AFTER_BACKSLASH
  }

  private Place place = Place.OUTSIDE;
  private int depth;

  /** Begins within so many open brackets. */
  Brackets(int depth) {
    this.depth = depth;
  }

  int depth() {
    return depth;
  }

  boolean isInValue() {
    return place != Place.OUTSIDE;
  }

  /** Takes the next character, and returns whether it closes the outermost bracket. */
  boolean closes(char character) {
    if (place == Place.AFTER_BACKSLASH) {
      place = Place.IN_VALUE;
    } else if (place == Place.IN_VALUE) {
      place = character == '\\' ? Place.AFTER_BACKSLASH : character == ']' ? Place.OUTSIDE : place;
    } else {
      place = character == '[' ? Place.IN_VALUE : Place.OUTSIDE;
      depth += character == '(' ? 1 : 0;
      return character == ')' && --depth == 0;
    }
    return false;
  }
}
