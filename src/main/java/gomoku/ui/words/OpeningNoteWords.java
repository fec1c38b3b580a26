package gomoku.ui.words;

import gomoku.coach.Names;
import gomoku.coach.OpeningNote;
import gomoku.coach.Phrases;
import gomoku.coach.Verdict;
import gomoku.rules.Decision;
import gomoku.rules.Role;

/** What a review says of a stone or a choice under an opening rule. */
record OpeningNoteWords(Names names) {
  String reason(OpeningNote note) {
    return Words.sentences(
        done(note), note.aim() == OpeningNote.Aim.NOT_JUDGED ? "" : standing(note));
  }

  /** Empty unless something else was better. */
  String advice(OpeningNote note) {
    if (note.better() instanceof Decision.At at) {
      return (note.aim() == OpeningNote.Aim.WORST_OFFER
              ? "Keeping %s leaves x less."
              : "%s keeps the sides more even.")
          .formatted(Phrases.point(at.point()));
    }
    return note.better() == null ? "" : "Taking %s was better.".formatted(note.better());
  }

  private String done(OpeningNote note) {
    String who = who(note);
    if (note.decision() instanceof Decision.At at) {
      return (note.aim() == OpeningNote.Aim.WORST_OFFER
              ? "%s kept %s, of the points on offer."
              : "%s laid %s in the opening.")
          .formatted(who, Phrases.point(at.point()));
    }
    return (note.verdict().isFault() ? "%s took %s, the worse side." : "%s took %s.")
        .formatted(who, note.decision());
  }

  private static String standing(OpeningNote note) {
    long percent = Math.round(100 * Math.max(note.forX(), 1 - note.forX()));
    if (note.aim() == OpeningNote.Aim.LEVEL_POSITION) {
      return note.verdict() == Verdict.BEST
          ? "The sides are about even."
          : "The opening gives %s a chance of %d%%.".formatted(note.favoured(), percent);
    }
    if (note.isProved()) {
      return "Here %s has a forced win.".formatted(note.favoured());
    }
    return note.aim() == OpeningNote.Aim.BETTER_SIDE && note.verdict() == Verdict.BEST
        ? "It is the better side."
        : "Here %s has a chance of %d%%.".formatted(note.favoured(), percent);
  }

  /** Before the sides are dealt, x and o name nobody. */
  private String who(OpeningNote note) {
    if (names.equals(Names.STONES)) {
      return note.role() == Role.OPENER ? "The opener" : "The responder";
    }
    return names.of(note.by());
  }
}
