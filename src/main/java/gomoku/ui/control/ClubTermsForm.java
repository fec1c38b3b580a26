package gomoku.ui.control;

import gomoku.club.ClubTerms;
import gomoku.match.TimeControl;
import gomoku.ui.TermField;
import gomoku.ui.TypedClubTerms;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandException;
import gomoku.ui.page.Row;
import gomoku.ui.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The menu rows that set the terms of a challenge or an event. */
public record ClubTermsForm(ClubTerms terms, Consumer<ClubTerms> onChange) {
  public static final int ROWS = TermField.OF_A_CHALLENGE.size() + 1;

  private static final List<String> CLOCKS =
      Stream.concat(TermField.CLOCK.choices().stream(), Stream.of("1d", "3d", "7d", "14d"))
          .toList();

  public List<Row> rows() {
    List<Row> rows =
        new ArrayList<>(
            new TermsForm(terms.game(), (term, game) -> onChange.accept(terms.with(game)))
                .rows(TermField.OF_A_CHALLENGE));
    int clock = TermField.OF_A_CHALLENGE.indexOf(TermField.CLOCK);
    rows.set(clock, clock(rows.get(clock).detail()));
    rows.add(
        Row.setting(
            "Game",
            terms.rated() ? "rated" : "casual",
            "A game between two keys moves their ratings, unless it is casual.",
            by -> onChange.accept(terms.withRated(!terms.rated()))));
    return rows;
  }

  /** On a server, a clock may also be in days. */
  private Row clock(String ifLive) {
    TimeControl clock = terms.game().clock();
    Command type =
        Command.of(
                "clock",
                "TEXT",
                "Minutes and seconds, or days for each move. Enter types any other.",
                this::setClock)
            .label("Clock")
            .asks(new Command.Field("Clock:", () -> "", "such as 7+2, or 3d"));
    int shown = CLOCKS.indexOf(TermField.CLOCK.text(terms.game()));
    return new Row(
        type,
        clock != null && clock.byDays() ? Words.count(clock.days(), "day") + " a move" : ifLive,
        by -> setClock(CLOCKS.get(Math.floorMod(shown + by, CLOCKS.size()))));
  }

  private void setClock(String text) throws CommandException {
    onChange.accept(TypedClubTerms.challenge("clock " + text, terms));
  }
}
