package gomoku.ui.control;

import gomoku.engine.Skill;
import gomoku.match.Terms;
import gomoku.match.TimeControl;
import gomoku.ui.TermField;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandException;
import gomoku.ui.page.Row;
import gomoku.ui.words.Words;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * The menu rows that set a game's terms, under Play and the lobby.
 *
 * @param onChange takes the term that was changed, and the terms that result
 */
public record TermsForm(Terms terms, BiConsumer<TermField, Terms> onChange) {
  public List<Row> rows(List<TermField> shown) {
    return shown.stream().map(this::row).toList();
  }

  private Row row(TermField term) {
    TimeControl clock = terms.clock();
    return switch (term) {
      case LEVEL, RATING, DEPTH ->
          Row.setting(
              "Opponent",
              opponent(),
              "Eight levels, then Chameleon, who matches your rating, then any rating.",
              this::stepOpponent);
      case SIZE ->
          stepped(
              term,
              "Board",
              terms.fitted().size() + " x " + terms.fitted().size(),
              "From 5 x 5 to 19 x 19. The usual board is 15 x 15.");
      case FIRST ->
          stepped(
              term, "First", first(), "Who begins. The first player holds x, and has the edge.");
      case RULE ->
          stepped(
              term,
              "Rules",
              Words.ruleChoice(terms.fitted().rule()),
              Words.explain(terms.fitted().rule()));
      case OPENING ->
          stepped(term, "Opening", terms.opening().title(), terms.opening().description());
      case CLOCK ->
          typed(
              term,
              "Clock",
              clock == null
                  ? "none"
                  : clock.minutes() + " min + " + clock.incrementSeconds() + " s",
              "Minutes each, and seconds added for each move. Enter types any other.",
              "minutes+seconds, such as 7+2");
      case NAMES ->
          typed(
              term,
              "Names",
              terms.names().isEmpty() ? "none" : String.join(", ", terms.names()),
              "For two players at this keyboard. Enter types them; Left clears them.",
              "two names, such as Ann,Bo");
    };
  }

  private Row stepped(TermField term, String label, String value, String help) {
    return Row.setting(label, value, help, by -> step(term, by));
  }

  private Row typed(TermField term, String label, String value, String help, String advice) {
    Command type =
        Command.of(term.toString(), "TEXT", help, text -> set(term, text))
            .label(label)
            .asks(new Command.Field(label + ":", () -> "", advice));
    return new Row(type, value, by -> step(term, by));
  }

  private void step(TermField term, int by) throws CommandException {
    List<String> choices = term.choices();
    set(
        term,
        choices.get(
            Math.floorMod(choices.indexOf(term.text(terms.fitted())) + by, choices.size())));
  }

  /** One row steps through the levels and then the ratings. */
  private void stepOpponent(int by) throws CommandException {
    List<String> levels = TermField.LEVEL.choices();
    List<String> all = Stream.concat(levels.stream(), TermField.RATING.choices().stream()).toList();
    int next =
        Math.floorMod(
            all.indexOf(TermField.LEVEL.text(terms) + TermField.RATING.text(terms)) + by,
            all.size());
    set(next < levels.size() ? TermField.LEVEL : TermField.RATING, all.get(next));
  }

  private String opponent() {
    Skill skill = terms.skill();
    if (skill instanceof Skill.Rated rated && !rated.adaptive()) {
      return "rated " + rated.points();
    }
    if (skill instanceof Skill.Level level) {
      return level.number() + " " + Words.name(level) + ", " + level.rating().orElseThrow();
    }
    return skill == null ? "" : Words.name(skill);
  }

  private void set(TermField term, String text) throws CommandException {
    Terms changed = term.set(terms, text);
    term.checkChosen(changed);
    onChange.accept(term, changed);
  }

  private String first() {
    return switch (terms.first()) {
      case HUMAN -> "you";
      case AI -> "the computer";
      case RANDOM -> "toss a coin";
    };
  }
}
