package gomoku.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gomoku.Games;
import gomoku.engine.Skill;
import gomoku.match.Match;
import gomoku.match.MatchRecord;
import gomoku.match.MatchState;
import gomoku.match.Participant;
import gomoku.match.States;
import gomoku.match.Terms;
import gomoku.record.GameRecord;
import gomoku.rules.Role;
import gomoku.rules.Rule;
import gomoku.rules.Stone;
import gomoku.store.Result;
import gomoku.store.Setting;
import gomoku.store.Store;
import gomoku.store.StoreException;
import gomoku.ui.line.Script;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MatchFactoryTest {
  /** The player, as x, has an open four against level 3. */
  private static final String WINNING =
      "(;GM[4]XGV[1]XGO[human]XGR[level 3 millis 99 seed 1]XGW[0 0]"
          + ";B[hh];W[aa];B[ih];W[ca];B[jh];W[ea];B[kh];W[ga])";

  @TempDir Path home;

  private Player player(Flags flags) {
    return Script.player(Store.at(home), true, flags);
  }

  private MatchFactory matches() {
    return player(Flags.NONE).matches();
  }

  private static Flags flags(Integer size, Rule rule, Skill skill, boolean twoPlayers) {
    Set<TermField> given = skill != null || twoPlayers ? Set.of(TermField.LEVEL) : Set.of();
    Terms terms =
        Terms.DEFAULT
            .withSize(size == null ? 15 : size)
            .withRule(rule == null ? Rule.FREESTYLE : rule);
    return new Flags(given.isEmpty() ? terms : terms.withSkill(skill), given, null, null, 1, false);
  }

  private static Participant join(OpenedMatch game) {
    game.match().skipPauses();
    return game.match().join(null, view -> {});
  }

  private static Skill skill(OpenedMatch opened) {
    return opened.match().state().seats().computer().orElseThrow().skill();
  }

  private Path saved(String name, String text, long modified) throws IOException {
    Path file = Files.createDirectories(home.resolve("games")).resolve(name + ".sgf");
    return Files.setLastModifiedTime(Files.writeString(file, text), FileTime.fromMillis(modified));
  }

  @Test
  void aGameResumesOnEitherTurnAndAfterUndoInItsOneFile() throws StoreException {
    Match match =
        matches()
            .start(Terms.DEFAULT.withSize(9).withRule(Rule.RENJU).withSkill(new Skill.Depth(2)))
            .match();
    match.join(null, view -> {}).decide(States.at("e5"));
    Match resumed = matches().resumeLatest().match();
    assertThat(resumed.state().isComputersTurn()).isTrue();
    assertThat(resumed.state().seats()).isEqualTo(match.state().seats());

    Participant player = join(new OpenedMatch(resumed));
    player.decide(States.at("a1"));
    player.undo();
    assertThat(resumed.state().game().moveCount()).isEqualTo(2);
    assertThat(matches().resumeLatest().match().state().game()).isEqualTo(resumed.state().game());
    assertThat(Store.at(home).games().list()).hasSize(1);
  }

  @Test
  void continueTakesTheNewestUnfinishedGameAndTellsOfADamagedOne() throws Exception {
    saved("older", "(;GM[4];B[aa])", 1000);
    saved("wanted", WINNING, 2000);
    saved("finished", WINNING.replace(")", ";B[lh])"), 3000);
    Path damaged = saved("damaged", "(;GM[4];B[h", 4000);
    matches().start(Terms.DEFAULT);
    OpenedMatch opened = matches().resumeLatest();
    assertThat(opened.match().state().game().moveCount()).isEqualTo(8);
    assertThat(opened.notes()).singleElement().asString().contains("damaged.sgf");
    assertThat(damaged).hasContent("(;GM[4];B[h");
  }

  @Test
  void aFinishedGameFromTheListGoesOnInANewFileAndIsNotCountedAgain() throws Exception {
    String text = WINNING.replace(")", ";B[lh])");
    Path file = saved("finished", text, 1000);
    Participant match = join(matches().resume(Store.at(home).games().list().get(0)));
    match.undo();
    match.redo();
    assertThat(file).hasContent(text);
    assertThat(Store.at(home).progress().count(3, Result.HELPED)).isZero();
  }

  @Test
  void flagsChangeAResumedOpponentButNotItsBoardOrRule() throws StoreException {
    Flags flags = flags(9, Rule.RENJU, new Skill.Depth(4), false);
    OpenedMatch opened =
        player(flags).matches().fromFlags().paste(WINNING.replace("GM[4]", "GM[4]SZ[15]RU[0]"));
    assertThat(opened.match().state().game()).asString().startsWith("15x15 freestyle");
    assertThat(skill(opened)).isEqualTo(new Skill.Depth(4));
    assertThat(skill(player(flags(null, null, new Skill.Depth(4), false)).matches().paste(WINNING)))
        .isEqualTo(new Skill.Level(3));
    MatchState people =
        player(flags(null, null, null, true)).matches().fromFlags().paste(WINNING).match().state();
    assertThat(people.seats().computer()).isEmpty();
  }

  @Test
  void inAnotherProgramsFileFlagsFillTheGapsAndThePlayerIsToMove() throws StoreException {
    MatchState state =
        player(flags(9, Rule.RENJU, null, false)).matches().fromFlags().paste("e5").match().state();
    assertThat(state.game()).isEqualTo(Games.played(9, Rule.RENJU, "e5"));
    assertThat(state.seats().soloRole().flatMap(state::side)).contains(Stone.O);
  }

  @Test
  void flagsOutrankSettingsAndTakeTheDocumentedDefaults() throws StoreException {
    Store.at(home).set(Setting.LEVEL, 7);
    Flags flags = new Flags(Terms.DEFAULT.withSize(9), Set.of(TermField.SIZE), null, null, 1, true);
    assertThat(flags.terms().skill()).isEqualTo(new Skill.Level(3));
    assertThat(player(flags).wantsMouse()).isFalse();
    assertThat(skill(player(flags).matches().fromFlags().paste("e5")))
        .isEqualTo(new Skill.Level(3));
    assertThat(skill(matches().paste("e5"))).isEqualTo(new Skill.Level(7));
  }

  @Test
  void aSaveFromALaterVersionStillGivesItsStones() throws StoreException {
    OpenedMatch opened = matches().paste(WINNING.replace("XGV[1]", "XGV[3]"));
    assertThat(opened.match().state().game().moveCount()).isEqualTo(8);
    assertThat(opened.notes()).singleElement().asString().contains("could not be read");
  }

  @Test
  void aWinWithAHintIsCountedApart() throws StoreException {
    join(matches().paste(WINNING)).decide(States.at("l8"));
    Participant helped = join(matches().paste(WINNING));
    helped.noteHelp();
    helped.decide(States.at("l8"));
    helped.undo();
    helped.decide(States.at("g8"));
    assertThat(Store.at(home).progress().count(3, Result.WON)).isEqualTo(1);
    assertThat(Store.at(home).progress().count(3, Result.HELPED)).isEqualTo(1);
  }

  @Test
  void theCoinFallsBothWaysAndARematchHasAnotherSeed() {
    Terms toss = Terms.DEFAULT.withFirst(Terms.First.RANDOM);
    assertThat(
            LongStream.range(0, 20)
                .mapToObj(seed -> new Flags(Terms.DEFAULT, Set.of(), null, seed, 1, false))
                .map(
                    flags ->
                        player(flags)
                            .matches()
                            .start(toss)
                            .match()
                            .state()
                            .seats()
                            .soloRole()
                            .get()))
        .contains(Role.OPENER, Role.RESPONDER);
    MatchState first = matches().start(toss).match().state();
    assertThat(matches().restart(first).state().seats().computer())
        .isNotEqualTo(first.seats().computer());
  }

  @Test
  void saveAsWritesThroughALinkAndRefusesAFolder() throws Exception {
    GameRecord record = MatchRecord.write(matches().paste("h8 i9").match().state());
    Path real = Files.writeString(home.resolve("real.psq"), "old");
    Path link = Files.createSymbolicLink(home.resolve("link.psq"), real);
    PlayerFiles files = player(Flags.NONE).files();
    files.named(link.toString()).save(record).write();
    assertThat(real).content().startsWith("Piskvorky 15x15");
    assertThatThrownBy(() -> files.named(home.toString()).save(record).write())
        .hasMessageContaining("not an ordinary file");
    assertThatThrownBy(() -> files.named(home + "/no/such.sgf").save(record).write())
        .hasMessageContaining("no such file or folder");
  }
}
