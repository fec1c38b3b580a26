package gomoku.ui.control;

import gomoku.club.EventFormat;
import gomoku.club.EventPlan;
import gomoku.ui.TypedClubTerms;
import gomoku.ui.command.Command;
import gomoku.ui.page.ListBuilder;
import gomoku.ui.page.ListPage;
import gomoku.ui.page.Row;
import gomoku.ui.words.EventWords;
import gomoku.ui.words.Words;
import java.util.ArrayList;
import java.util.List;

/** The form for a new event. */
final class NewEventPage extends ListPage {
  private static final List<Integer> BREAKS = List.of(0, 10, 20, 30, 60, 120, 300, 600);

  private final EventController events;
  private EventPlan plan;

  NewEventPage(EventController events) {
    this.events = events;
    this.plan = events.plan();
  }

  @Override
  public List<Command> commands() {
    return List.of(
        Command.note("arrows", "choose and change"), Command.note("enter", "go"), create());
  }

  @Override
  public void describe(ListBuilder page) {
    List<Row> rows = new ArrayList<>(Row.of(List.of(create())));
    rows.addAll(List.of(name(), format(), rounds(), pause(), entry()));
    rows.addAll(new ClubTermsForm(plan.terms(), terms -> plan = plan.with(terms)).rows());
    page.title("New event");
    page.menu(rows);
  }

  private Command create() {
    return Command.of(
            "create", "make it, and get the code that lets others enter", () -> events.create(plan))
        .key("c")
        .label("create it");
  }

  private Row name() {
    Command type =
        Command.of(
                "name",
                "TEXT",
                "Enter types a name; Left clears it.",
                text -> plan = plan.withName(TypedClubTerms.name(text)))
            .label("Name")
            .asks(
                new Command.Field(
                    "Name:", plan::name, "up to " + EventPlan.LONGEST_NAME + " characters"));
    return new Row(type, events.name(plan), by -> plan = plan.withName(""));
  }

  private Row format() {
    boolean swiss = plan.format() == EventFormat.SWISS;
    return Row.setting(
        "Format",
        EventWords.format(plan),
        (swiss
                ? "Each round pairs like scores, and latecomers can enter"
                : "Everyone meets everyone once")
            + ". Up to "
            + plan.format().capacity()
            + " players.",
        by -> plan = plan.with(swiss ? EventFormat.ROUND_ROBIN : EventFormat.SWISS).withRounds(0));
  }

  private Row rounds() {
    return Row.setting(
        "Rounds",
        plan.rounds() == 0 ? "as needed" : String.valueOf(plan.rounds()),
        "A Swiss may have a set number. Otherwise it depends on how many enter.",
        by ->
            plan =
                plan.with(EventFormat.SWISS)
                    .withRounds(Math.floorMod(plan.rounds() + by, EventPlan.MAX_ROUNDS + 1)));
  }

  private Row pause() {
    return Row.setting(
        "Break",
        Words.count(plan.breakSeconds(), "second"),
        "From the last result of a round to the next round.",
        by ->
            plan =
                plan.withBreak(
                    BREAKS.get(
                        Math.floorMod(BREAKS.indexOf(plan.breakSeconds()) + by, BREAKS.size()))));
  }

  private Row entry() {
    return Row.setting(
        "Entry",
        plan.open() ? "open to all" : "by code",
        "An open event is announced, and entered from the list.",
        by -> plan = plan.withOpen(!plan.open()));
  }
}
