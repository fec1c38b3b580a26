package gomoku.ui.line;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.Games;
import gomoku.coach.Exercise;
import gomoku.coach.Lesson;
import gomoku.coach.Puzzle;
import gomoku.coach.Puzzles;
import gomoku.match.Terms;
import gomoku.match.Ticker;
import gomoku.rules.Point;
import gomoku.store.Store;
import gomoku.ui.Flags;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class LineModeTest {
  private static final Flags SEEDED = new Flags(Terms.DEFAULT, Set.of(), null, 1L, 1, false);

  @TempDir Path home;

  private String run(String input) {
    return Script.run(Script.player(Store.at(home), true, SEEDED), input);
  }

  private static String typed(String moves) {
    return "|" + moves.replace(' ', '|') + "|";
  }

  @Test
  void aWonGameShowsTheLineInCapitalsAndTheScore() {
    assertThat(run("new two-players size 5" + typed("a1 a2 b1 b2 c1 c2 d1 d2 E1")))
        .endsWith(
            """
               A B C D E
             5 . . . . .
             4 . . . . .
             3 . . . . .
             2 o o o o .
             1 X X X X(X)
               A B C D E
            Player 1 played E1. Player 1 (x) wins: A1 to E1.
            Score: 1 win to Player 1, 0 wins to Player 2.
            Type rematch, review, undo, save FILE, new [TERMS], help or quit.
            Goodbye.
            """);
  }

  @Test
  void theComputerHasRepliedBeforeTheNextLineIsRead() {
    assertThat(run("h8|a1|moves")).containsPattern("1 x H8, 2 o \\w+, 3 x A1, 4 o \\w+\\.");
  }

  @Test
  void oneSeedGivesOneGameWhateverTheCoachIsAsked() {
    String asked = run("new depth 3|h8|hint|a1|hint|a3|moves");
    String plain = run("new depth 3|h8|a1|a3|moves");
    assertThat(asked).endsWith(plain.substring(plain.indexOf("1 x H8")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      quoteCharacter = '"',
      value = {
        "h8|H 8 = H8 is already taken. Your move.",
        "p1 = P1 is off the 15x15 board. Your move.",
        "hh = 'hh' is not a point or a command.",
        "undo = There is nothing to undo.",
        "undo 3 = Type it as: undo",
        "save = Type it as: save FILE",
        "x = That choice is not on offer now.",
        "new size 20 = The size must be from 5 to 19, not '20'.",
        "from 1 = must be from 0 to 0",
        "continue = There is no unfinished game",
        "puzzle 0 = There is no puzzle '0'.",
        "review = There are no moves to review yet.",
        "h8|resign|a1 = The game is already over. Fox wins: you resigned."
      })
  void aRequestThatCannotBeMetIsToldWhy(String input, String message) {
    assertThat(run(input)).contains(message);
  }

  @Test
  void aFullBoardIsAnnouncedAsADraw() {
    String moves = "a1 c1 b1 d1 e1 a2 c2 b2 d2 e2 a3 c3 b3 d3 e3 a4 c4 b4 d4 e4 a5 c5 b5 d5 e5";
    assertThat(run("new two-players size 5" + typed(moves))).contains("a draw: the board is full.");
  }

  @Test
  void sixInARowWinsFreestyleAndIsExplainedUnderStandard() {
    String moves = typed("a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1");
    assertThat(run("new two-players" + moves)).contains("Player 1 (x) wins: A1 to F1.");
    assertThat(run("new two-players standard" + moves))
        .contains("6 in a row is an overline: only exactly five wins. Player 2 (o) to move.");
  }

  @Test
  void aForbiddenPointIsMarkedAndRefusedWithItsReason() {
    assertThat(run("new two-players renju" + typed("f8 a1 g8 a3 h7 a5 h6 a7 h8")))
        .contains(" 8 . . . . . x x # .", "Forbidden to x (#): H8.")
        .contains("H8 is forbidden to x: it makes a double three. Player 1 (x) to move.");
  }

  @Test
  void swap2IsGuidedAndResumesInTheMiddle() {
    assertThat(run("new two-players swap2" + typed("h8 i9 c3 two d4")))
        .containsSubsequence(
            "Swap2, Player 1: place stone 1 of 3, an x.",
            "Swap2, Player 2: take x, take o or place two more stones. Type x, o or two.",
            "Player 2 chose to place two more stones.");
    assertThat(run("continue|e5|take o"))
        .containsSubsequence(
            "Swap2, Player 2: place stone 5 of 5, an x.",
            "Type x or o.",
            "Player 1 took o, so Player 2 plays x. Player 1 (o) to move.");
  }

  @Test
  void aSavedCopyLoadsAndIsReplacedOnlyWithConsent() throws IOException {
    Path file = home.resolve("my game.sgf");
    run("new two-players|h8|save " + file + "|i9|save " + file);
    String saved = Files.readString(file);
    assertThat(run("a1|save " + file + "|n|save " + file + "|load '" + file + "'|moves|j10"))
        .containsSubsequence(
            "Replace it?", "Nothing was changed.", "Nothing was changed.", "1 x H8, 2 o I9.");
    assertThat(file).hasContent(saved);
    run("new two-players|a1|save " + file + "|y");
    assertThat(file).content().contains(";B[ao])");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      value = {
        "'' = empty",
        "(;GM[4]SZ[15];B[hh];W[i = line 1",
        "(;GM[4]SZ[9];B[aa];W[pp]) = move 2",
        "h8 i9 h8 = move 3"
      })
  void aBadFileIsNamedAndLeavesTheGameAlone(String text, String place) throws IOException {
    Path file = Files.writeString(home.resolve("bad.sgf"), text);
    assertThat(run("new two-players|c3|load " + file + "|moves"))
        .containsSubsequence("bad.sgf", place, "1 x C3.");
  }

  @Test
  void theComputerRepliesOnALoadedBoardOfAnotherSize() throws IOException {
    Path small = Files.writeString(home.resolve("5.sgf"), "(;GM[4]SZ[5];B[cc])");
    Path large = Files.writeString(home.resolve("19.sgf"), "(;GM[4]SZ[19];B[jj])");
    assertThat(run("new size 19|j10|load " + small + "|a1|moves|load " + large + "|s19|moves"))
        .containsPattern("1 x C3, 2 o A1, 3 x [A-E][1-5]\\.")
        .containsPattern("1 x J10, 2 o S19, 3 x \\w+\\.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "h8 i9 j10",
        "H8I9J10",
        "ｈ８　ｉ９　ｊ１０",
        "renjuportal.com/board?mvs=778695",
        "Cup=[Ann,Bo,,8899AA,,,]",
        "15|15|3|7 7|6 8|5 9",
        "1. h8 i9|2. j10",
        "1. h8\r\n2. i9\r\n\r\n3. j10",
        "(;GM[4]SZ[15]C[a ) and|new|lines]|;B[hh]||;W[ig];B[jf]|)",
        "Piskvorky 15x15, 11:11, 0|8,8,0|9,7,0|10,6,0|-1"
      })
  void aPasteOpensInAnyFormat(String record) {
    assertThat(run(record + "|moves")).contains("1 x H8, 2 o I9, 3 x J10.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "X=Black O=White||  A B C D E|5 . . . . . 5|4 . . O . . 4|3 . . X . . 3|2 . . . . . 2"
            + "|1 . . . . . 1|  A B C D E|--- Text Board ---||1 C3  2 C4",
        "５┌┬┬┬┐|４├┼○┼┤|３├┼●┼┤|２├┼┼┼┤|１└┴┴┴┘|　ＡＢＣＤＥ"
      })
  void aPastedDiagramOpens(String diagram) {
    assertThat(run(diagram + "|board"))
        .containsPattern(" 4 \\. \\..o.\\. \\.\\R 3 \\. \\. x")
        .doesNotContain("is not a point");
  }

  @Test
  void aPasteThatIsCutShortIsRefusedAndSwallowsNoCommand() {
    assertThat(run("new two-players|c3|(;GM[4];B[hh]|moves")).contains("1 x C3.");
  }

  @Test
  void aFinishedGameOfOthersIsSteppedThroughAndPlayedOnFromAnyMove() {
    String record = "(;GM[4]PB[Ann]PW[Bo];B[aa];W[ah];B[ba];W[ch];B[ca];W[eh];B[da];W[gh];B[ea])";
    assertThat(run(record + "|undo|undo|redo|board 2"))
        .containsSubsequence(
            "Ann (x) wins", "Ann (x) to move", "Bo (o) to move", "After 2 of 8 moves.");
    assertThat(home.resolve("games")).doesNotExist();
    assertThat(run(record + "|from 3|h1"))
        .containsSubsequence("Fox (level 3 of 8) as x against you as o", "Fox played");
  }

  @Test
  void escapeCodesInANameOrACommandNeverReachTheTerminal() {
    assertThat(run("(;GM[4]PB[\u001b[2J\u009b]PW[b];B[aa])|\u001b]0;x\u0007|load \u001b[2J"))
        .doesNotContain("\u001b", "\u009b", "\u0007");
  }

  @Test
  void aLinePastTheLimitIsDroppedWhole() {
    assertThat(run("a1" + " ".repeat(Lines.MAX_BYTES - 1) + "|moves"))
        .containsSubsequence("64 KiB", "No moves yet.");
    assertThat(run("a1" + " ".repeat(Lines.MAX_BYTES - 2) + "|moves")).contains("1 x A1");
  }

  @Test
  void aDataFolderThatCannotBeWrittenIsAWarningAndPlayGoesOn() throws IOException {
    Store blocked = Store.at(Files.createFile(home.resolve("file")));
    assertThat(Script.run(Script.player(blocked, true, SEEDED), "h8|a1|moves"))
        .containsSubsequence("Warning: Not saved", "GOMOKU_HOME", "4 o ", "Leaving loses");
  }

  @Test
  void aRemotePlayerNamesGamesButReachesNoPath() throws IOException {
    Path secret = Files.writeString(home.resolve("secret.sgf"), "(;GM[4];B[aa])");
    Store store = Store.remote(home.resolve("player"), 10);
    String input = "new two-players|h8|save mine|load ../secret.sgf|save ../../x|load " + secret;
    assertThat(Script.run(Script.player(store, false, SEEDED), input + "|i9|load mine|moves|games"))
        .containsSubsequence("Saved as mine.", "not a path", "not a path", "not a path", "1 x H8.")
        .contains("mine: two players, 15x15, move 2")
        .doesNotContain(home.toString());
  }

  @Test
  void aGuestIsToldThatNothingIsKept() {
    assertThat(Script.run(Script.player(Store.none(), false, SEEDED), "h8|save mine"))
        .endsWith("Connect with an SSH key to keep games. Your move.\nGoodbye.\n");
  }

  @Test
  void savedGamesAreListedOpenedAndDeleted() {
    run("new two-players size 9|e5");
    assertThat(run("games|open 1|moves")).contains("two players, 9x9, move 2", "1 x E5.");
    assertThat(run("delete 1|y|games")).containsSubsequence("Deleted.", "None yet.");
  }

  @Test
  void threatsAndHintsAreInTheCoachsWords() {
    assertThat(run("h8 a1 i8 a2 j8 a3 a4 c1 k8|threats|hint|hint"))
        .containsSubsequence("Fox has an open four", "Ask again", "Saved.");
    List<String> lines = run("h8 g8 i8 a2 j8 a3 k8|hint|hint").lines().toList();
    assertThat(lines.get(lines.size() - 3)).contains("block it").doesNotContain("L8");
    assertThat(lines.get(lines.size() - 2)).startsWith("Hint: L8");
  }

  @Test
  void aLostGameIsReviewedAndRetriedAsANewGame() {
    String out = run("a1 h8 c1 i8 a3 j8|o15|o13|review|retry|h7|games");
    assertThat(out).containsSubsequence("Fox wins", "Type retry, explore", "Your move.", "Fox won");
    assertThat(home.resolve("games").toFile().list()).hasSize(2);
  }

  @Test
  void aPuzzleRefutesAWrongMoveAndRecordsASolution() {
    Store.at(home).update(it -> it.withOwnPuzzle(Games.played("h8 a1 i8 a2 j8 a3 k8 a4"), 1, null));
    assertThat(run("puzzle 1001|o1|l8|back|progress"))
        .containsSubsequence(
            "Not O1", "Solved, after a miss.", "Back to the game.", "Puzzles solved: 1.");
  }

  @Test
  void theHomePageAndThePathAreThereForTheAsking() {
    assertThat(run("home|pick 1|h6|go|back|home|pick 3|pick 2"))
        .containsSubsequence(
            "1  Next: learn",
            "2  Today",
            "Your path",
            "Lesson 1 of",
            "Type go",
            "Lesson 2 of",
            "Two players",
            "Player 1 (x) to move.");
  }

  @Test
  void afterALossExploreAsksAndKeepsTheMistake() {
    assertThat(
            run(
                "(;GM[4]SZ[15]AB[fh][gg][ii][hj]AW[gh][hh][ih][jh]PL[B])|a1|explore|a2|why|back|puzzle mine"))
        .containsSubsequence(
            "Fox wins",
            "Find a better move.",
            "Not A2.",
            "Turning point:",
            "None of your mistakes is due");
  }

  @Test
  void aRushEndsAtTheThirdMiss() {
    assertThat(run("puzzle rush|hint|next|next|next|a1"))
        .containsSubsequence(
            "no hints in a rush",
            "Missed.",
            "2 of 3 misses",
            "The rush is over: 0 solved.",
            "The rush is over. Start");
  }

  @Test
  void theDailyPuzzleStartsAStreak() {
    Puzzle daily = Puzzles.daily(Ticker.system(1).today());
    List<Point> line =
        daily.kind() == Puzzle.Kind.WIN ? daily.line() : daily.answers().subList(0, 1);
    String moves =
        IntStream.range(0, line.size())
            .filter(ply -> ply % 2 == 0)
            .mapToObj(ply -> "|" + line.get(ply))
            .collect(Collectors.joining());
    assertThat(run("puzzle daily" + moves + "|themes"))
        .containsSubsequence("Streak: 0 days.", "Streak: 1 day.", "Solved!", "done; streak 1 day");
  }

  @Test
  void aReviewIsExploredAndAMoveTried() {
    assertThat(run("a1 h8 c1 i8 a3 j8|o15|explore|board 7|try g8|back"))
        .containsSubsequence(
            "Turning point:", "try [POINT]", "Your O15", "Variation. Move 7", "Your G8 blocks");
  }

  @Test
  void aLessonExplainsAWrongMoveAndTakesTheRightOne() {
    Exercise first = Exercise.of(Lesson.ALL.get(0));
    assertThat(run("learn|a1|hint|" + first.answers().get(0) + "|next|back"))
        .containsSubsequence(
            "Lesson 1", "Not A1", "Try ", "Yes: ", "Lesson 2", "Back to the game.");
  }

  @Test
  void aPastePastTheLimitIsRefusedOnceAndDroppedWhole() {
    assertThat(run("new two-players|c3|" + ("h8 i9 ".repeat(10_000) + "|").repeat(20) + "moves"))
        .containsOnlyOnce("1 MiB")
        .contains("1 x C3.");
  }

  @Test
  void aRecordsCommentsAndVariationsCanBeBrowsed() {
    assertThat(run("(;GM[4];B[hh]C[Why here](;W[ig])(;W[fg]C[Side line]))|browse|previous|f9|back"))
        .containsSubsequence(
            "Browse to see", "Why here", "goes on with I9 or F9", "Side line", "Your move.");
  }

  @Test
  void soosyrvIsTaughtAsItIsPlayedAndEndsInTwoPasses() {
    assertThat(run("new two-players soosyrv8|h8|h9|h10|x|h11|count 2|o|g9|i9|g8|g8|a1|pass|pass"))
        .containsSubsequence(
            "15x15 with Soosyrv-8. Renju rules.",
            "This opening is D1 Kansei.",
            "from 1 to 8. Type count and the number.",
            "x will offer 2 fifth stones. Type x or o.",
            "I9 mirrors G9, so it is the same move.",
            "On offer (?): G9, G8.",
            "Player 2 kept G8.",
            "both players passed.")
        .contains("Player 1 offered 2 points.");
  }

  @Test
  void anOpeningIsPractisedByItsName() {
    assertThat(run("practise|practise kagetsu|o|moves"))
        .containsSubsequence("I13 Suisei  H8 I9 F6", "D4 Kagetsu.", "You took o", "3 x I9.");
  }

  @Test
  void clocksAreReadOutAndADrawIsAgreed() {
    assertThat(run("new names Ann,Bo 1+5|h8|draw|yes"))
        .containsSubsequence(
            "Ann as x 1:05, Bo as o 1:00.", "Bo asks for a draw. Type yes or no.", "is a draw.");
  }

  @Test
  void aSettingLastsAndTakesEffect() {
    run("set marks on");
    assertThat(run("h8 a1 i8 a3 j8")).contains("Your move. Fox has an open three");
  }
}
