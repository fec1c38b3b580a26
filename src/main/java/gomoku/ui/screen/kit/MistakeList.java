package gomoku.ui.screen.kit;

import gomoku.coach.Note;
import gomoku.coach.Phrases;
import gomoku.coach.Review;
import gomoku.ui.page.Ink;
import java.util.List;
import java.util.function.IntConsumer;

/** The mistakes and blunders, scrolled to those about the move shown. A click picks one. */
record MistakeList(Review review, int shown, IntConsumer onPick) implements Section {
  private static final String TURNING_POINT = "turning point";

  @Override
  public int rows(int columns) {
    return review.faults().size() > 1 ? 2 : 1;
  }

  @Override
  public boolean stretches() {
    return true;
  }

  @Override
  public void draw(Canvas canvas) {
    List<Note> faults = review.faults();
    if (faults.isEmpty()) {
      canvas.put(0, 0, review.isComplete() ? "None." : "None so far.", Ink.FAINT);
    }
    int earlier = (int) faults.stream().filter(note -> note.number() < shown).count();
    int first = Math.max(0, Math.min(faults.size() - canvas.rows(), earlier - canvas.rows() / 2));
    int turningPoint = review.turningPoint().map(Note::number).orElse(0);
    for (int row = 0; row < Math.min(canvas.rows(), faults.size()); row++) {
      Note note = faults.get(first + row);
      String move =
          "%s%3d %s %-3s "
              .formatted(
                  note.number() == shown ? ">" : " ",
                  note.number(),
                  note.move().side(),
                  Phrases.move(note.move()));
      int room = canvas.columns() - move.length();
      String turned = room < TURNING_POINT.length() ? "decisive" : TURNING_POINT;
      String text =
          move
              + (note.number() == turningPoint
                  ? turned
                  : note.fault() == null ? "wrong side" : note.verdict());
      canvas.put(0, row, text, note.number() == shown ? Ink.STRONG : Ink.PLAIN);
      canvas.area(0, row, canvas.columns(), 1).onClick((x, y) -> onPick.accept(note.number()));
    }
  }
}
