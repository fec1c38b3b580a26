package gomoku.ui.control;

import gomoku.club.ClubTerms;
import gomoku.ui.TermField;
import gomoku.ui.page.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The menu rows that set the terms of a challenge or an event. */
public record ClubTermsForm(ClubTerms terms, Consumer<ClubTerms> onChange) {
  public static final int ROWS = TermField.OF_A_CHALLENGE.size() + 1;

  public List<Row> rows() {
    List<Row> rows =
        new ArrayList<>(
            new TermsForm(terms.game(), (term, game) -> onChange.accept(terms.with(game)))
                .rows(TermField.OF_A_CHALLENGE));
    rows.add(
        Row.setting(
            "Game",
            terms.rated() ? "rated" : "casual",
            "A game between two keys moves their ratings, unless it is casual.",
            by -> onChange.accept(terms.withRated(!terms.rated()))));
    return rows;
  }
}
