package gomoku.record;

import java.util.Locale;

/** A cursor over the property values on the main line of one whole SGF game. */
final class SgfMainLine {
  private static final int MAX_VALUE_LENGTH = 65_536;

  private final Source source;
  private int offset;
  private int depth;
  private int nodes;
  private String name = "";
  private int valueStart;

  SgfMainLine(Source source, int start) {
    this.source = source;
    offset = start;
  }

  /** Moves to the next value. The main line takes each first branch, so the first ")" ends it. */
  boolean next() throws RecordException {
    while (true) {
      offset = source.skipBlanks(offset);
      char character = source.at(offset);
      if (character == ')') {
        return false;
      } else if (character == '(' || character == ';') {
        depth += character == '(' ? 1 : 0;
        nodes += character == ';' ? 1 : 0;
        name = "";
        offset++;
      } else if (character == '[' && !name.isEmpty()) {
        valueStart = offset + 1;
        offset = SgfCollection.endOfValue(source, offset) + 1;
        return true;
      } else {
        readName();
      }
    }
  }

  /** Once the main line has ended, returns whether a branch follows it. */
  boolean hasVariations() {
    int next = offset;
    for (int open = depth; open > 0; open--) {
      next = source.skipBlanks(next);
      if (source.at(next++) != ')') {
        return true;
      }
    }
    return false;
  }

  boolean isInRoot() {
    return nodes <= 1;
  }

  String name() {
    return name;
  }

  int offset() {
    return valueStart;
  }

  /** Returns the value without its escapes. */
  String value() {
    StringBuilder value = new StringBuilder();
    int index = valueStart;
    while (index < offset - 1) {
      if (value.length() == MAX_VALUE_LENGTH) {
        source.warn("A text of over 65,536 characters was shortened.");
        break;
      }
      boolean isEscaped = source.at(index) == '\\';
      index += isEscaped ? 1 : 0;
      char character = source.at(index++);
      if (character == '\r' && source.at(index) == '\n') {
        index++;
      }
      if (!isEscaped || (character != '\r' && character != '\n')) {
        value.append(character);
      }
    }
    return value.toString();
  }

  private void readName() throws RecordException {
    int start = offset;
    while (offset - start < Sgf.MAX_NAME_LENGTH && isInName(source.at(offset))) {
      offset++;
    }
    if (offset == start || source.at(source.skipBlanks(offset)) != '[') {
      throw source.error(
          start,
          Text.quote(source.slice(start, source.endOfLine(start)))
              + " is not an SGF property such as B[hh]. Correct the record there.");
    }
    name = source.slice(start, offset).toString();
    // Older SGF pads a name with small letters: AddBlack is AB.
    StringBuilder capitals = new StringBuilder();
    for (int index = 0; name.length() > 2 && index < name.length(); index++) {
      if (!Character.isLowerCase(name.charAt(index))) {
        capitals.append(name.charAt(index));
      }
    }
    name = capitals.isEmpty() ? name.toUpperCase(Locale.ROOT) : capitals.toString();
  }

  private static boolean isInName(char character) {
    return character < 0x7F && Character.isLetterOrDigit(character);
  }
}
