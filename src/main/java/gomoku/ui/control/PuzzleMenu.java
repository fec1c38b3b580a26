package gomoku.ui.control;

import gomoku.coach.Puzzle;
import gomoku.coach.PuzzleTheme;
import gomoku.store.Practice;
import gomoku.ui.PuzzleChoice;
import gomoku.ui.Training;
import gomoku.ui.words.PuzzleWords;
import gomoku.ui.words.Words;
import java.util.ArrayList;
import java.util.List;

/** The ways to practise, as both front ends list them. */
public final class PuzzleMenu {
  /**
   * One way.
   *
   * @param word what to type after {@code puzzle}
   */
  public record Entry(String word, String label, String detail, String help, PuzzleChoice choice) {}

  private PuzzleMenu() {}

  public static List<Entry> entries(Training training) {
    Practice practice = training.practice();
    boolean today = practice.hasSolvedDaily(training.player().ticker().today());
    String streak = (today ? "solved; " : "") + "streak " + Words.count(training.streak(), "day");
    List<Entry> entries = new ArrayList<>();
    entries.add(
        new Entry(
            "",
            "At your level",
            "your rating is " + practice.rating().rounded(),
            "Wins and defences. Those that you miss come back later.",
            PuzzleChoice.ANY));
    entries.add(
        new Entry(
            "daily",
            "Daily puzzle",
            streak,
            "The same for everyone. Solve one each day to keep a streak.",
            PuzzleChoice.of(PuzzleChoice.Mode.DAILY)));
    entries.add(
        new Entry(
            "rush",
            "Rush",
            "your best is " + practice.bestRush(),
            "As many as you can in three minutes. Three misses end it.",
            PuzzleChoice.of(PuzzleChoice.Mode.RUSH)));
    entries.add(
        counted(training, "win", "Wins", "Find the forced win.", PuzzleChoice.of(Puzzle.Kind.WIN)));
    entries.add(
        counted(
            training,
            "defend",
            "Defences",
            "Find one of the few moves that hold.",
            PuzzleChoice.of(Puzzle.Kind.DEFEND)));
    for (PuzzleTheme theme : PuzzleTheme.values()) {
      entries.add(
          counted(
              training,
              theme.toString(),
              Words.capitalised(PuzzleWords.theme(theme)),
              PuzzleWords.explain(theme),
              PuzzleChoice.of(theme)));
    }
    return entries;
  }

  private static Entry counted(
      Training training, String word, String label, String help, PuzzleChoice choice) {
    List<Integer> ids = training.puzzles().stream().filter(choice::allows).map(Puzzle::id).toList();
    long solved = ids.stream().filter(training.solved()::contains).count();
    boolean weak = training.weakness().filter(theme -> theme == choice.theme()).isPresent();
    return new Entry(
        word,
        label,
        solved + " of " + ids.size() + (weak ? ", for your recent losses" : ""),
        help,
        choice);
  }
}
