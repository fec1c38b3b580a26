package gomoku.record;

import gomoku.record.Annotation.Kind;
import gomoku.record.Notes.Property;
import gomoku.rules.Board;
import gomoku.rules.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Gathers the comment, marks and unknown properties of one SGF node. */
final class SgfNotes {
  private final Board board;
  private final StringBuilder comment = new StringBuilder();
  private final List<Annotation> marks = new ArrayList<>();
  private final List<Property> properties = new ArrayList<>();

  SgfNotes(int size) {
    board = Board.empty(size);
  }

  /** Returns how many marks or texts the value gave. A mark that makes no sense is kept as text. */
  int add(String name, String value) {
    if (name.equals(Sgf.COMMENT)) {
      comment.append(comment.isEmpty() ? "" : "\n").append(SafeText.comment(value));
      return 1;
    }
    int before = marks.size();
    for (Kind kind : Kind.values()) {
      if (kind.property.equals(name)) {
        mark(kind, value);
      }
    }
    if (marks.size() == before) {
      properties.add(new Property(name, SafeText.lines(value)));
    }
    return Math.max(1, marks.size() - before);
  }

  /** Returns what was gathered, and starts afresh. */
  Notes take() {
    Notes notes = Notes.of(comment.toString(), marks, properties);
    comment.setLength(0);
    marks.clear();
    properties.clear();
    return notes;
  }

  private void mark(Kind kind, String value) {
    int colon = value.indexOf(':');
    Point corner = point(colon < 0 ? value : value.substring(0, colon));
    String rest = value.substring(colon + 1);
    if (corner == null) {
      return;
    }
    if (kind == Kind.LABEL) {
      if (colon >= 0) {
        marks.add(new Annotation(corner, kind, rest));
      }
      return;
    }
    Point opposite = point(rest);
    if (opposite != null) {
      int right = Math.max(corner.column(), opposite.column());
      int top = Math.max(corner.row(), opposite.row());
      for (int column = Math.min(corner.column(), opposite.column()); column <= right; column++) {
        for (int row = Math.min(corner.row(), opposite.row()); row <= top; row++) {
          marks.add(new Annotation(new Point(column, row), kind, ""));
        }
      }
    }
  }

  private @Nullable Point point(String letters) {
    Point point = Sgf.point(letters.strip().toLowerCase(Locale.ROOT), board.size());
    return point != null && board.contains(point) ? point : null;
  }
}
