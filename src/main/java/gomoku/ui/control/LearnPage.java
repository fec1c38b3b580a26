package gomoku.ui.control;

import gomoku.coach.Lesson;
import gomoku.coach.Puzzle;
import gomoku.coach.PuzzleTheme;
import gomoku.store.Practice;
import gomoku.ui.PuzzleChoice;
import gomoku.ui.Training;
import gomoku.ui.command.Command;
import gomoku.ui.page.ListBuilder;
import gomoku.ui.page.ListPage;
import gomoku.ui.page.Row;
import gomoku.ui.page.Table;
import gomoku.ui.words.PuzzleWords;
import gomoku.ui.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The lessons and the ways to practise, to pick one from. */
final class LearnPage extends ListPage {
  private final FrontEnd front;
  private final Training training;
  private final Consumer<PuzzleChoice> choose;
  private final List<Row> rows = new ArrayList<>();

  LearnPage(FrontEnd front, Consumer<PuzzleChoice> choose) {
    this.front = front;
    this.training = new Training(front.player());
    this.choose = choose;
    Practice practice = training.practice();
    boolean today = training.hasDoneDaily();
    Command.Action lessons =
        () -> front.show(new LessonListPage(front, training.lesson(""), front::learn));
    rows.add(
        new Row(
            Command.item("Lessons", lessons).help("Short lessons, played on the board."),
            practice.lessons().size() + " of " + Lesson.ALL.size()));
    add(
        "Your mistakes",
        "%d due, of %d"
            .formatted(training.mistakes().due().size(), training.mistakes().all().size()),
        "Positions from your reviewed games come back until you know them.",
        PuzzleChoice.of(PuzzleChoice.Mode.MINE));
    add(
        "Puzzles",
        "at your rating, " + practice.rating().rounded(),
        "Wins and defences. Those that you miss come back later.",
        PuzzleChoice.ANY);
    add(
        "Daily puzzle",
        (today ? "done; " : "") + "streak " + Words.count(training.streak(), "day"),
        "The same for everyone. Solve one each day to keep a streak.",
        PuzzleChoice.of(PuzzleChoice.Mode.DAILY));
    add(
        "Rush",
        "your best is " + practice.bestRush(),
        "As many as you can in three minutes. Three misses end it.",
        PuzzleChoice.of(PuzzleChoice.Mode.RUSH));
    addCounted("Wins", "Find the forced win.", PuzzleChoice.of(Puzzle.Kind.WIN));
    addCounted(
        "Defences", "Find one of the few moves that hold.", PuzzleChoice.of(Puzzle.Kind.DEFEND));
    for (PuzzleTheme theme : PuzzleTheme.values()) {
      addCounted(
          Words.capitalised(PuzzleWords.theme(theme)),
          PuzzleWords.explain(theme),
          PuzzleChoice.of(theme));
    }
  }

  @Override
  public void describe(ListBuilder page) {
    page.title("Learn");
    page.table(new Table("", rows).explained().pickWord("pick"));
  }

  private void addCounted(String label, String help, PuzzleChoice choice) {
    List<Integer> ids = training.puzzles().stream().filter(choice::allows).map(Puzzle::id).toList();
    long solved = ids.stream().filter(training.solved()::contains).count();
    boolean weak = training.weakness().filter(theme -> theme == choice.theme()).isPresent();
    add(
        label,
        solved + " of " + ids.size() + (weak ? ", for your recent losses" : ""),
        help,
        choice);
  }

  private void add(String label, String detail, String help, PuzzleChoice choice) {
    Command.Action open =
        () -> {
          training.playable(choice);
          front.closeList();
          choose.accept(choice);
        };
    rows.add(new Row(Command.item(label, open).help(help), detail));
  }
}
