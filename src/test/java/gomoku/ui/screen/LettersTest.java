package gomoku.ui.screen;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.lobby.TestLobby;
import gomoku.rules.Rule;
import gomoku.terminal.Input;
import gomoku.terminal.Keys;
import gomoku.ui.command.Command;
import gomoku.ui.command.CommandTable;
import gomoku.ui.screen.kit.TestWindow;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A letter means one thing on every board. The letters that stand for arrows move or step. */
class LettersTest {
  private static final String ARROWS = "wasdhjkl";

  private final Map<Character, Set<String>> meanings = new TreeMap<>();
  @TempDir Path home;

  @Test
  void noLetterHasTwoMeaningsAndHelpExplainsEachCommand() {
    TestPlayer user = new TestPlayer(home);
    TestWindow screen = user.start(TestPlayer.against(3).withRule(Rule.RENJU));
    look(screen, "Your move");
    look(user.lose().pass(400), "You lost");
    look(screen.type("b"), "Browsing");
    screen.type(Keys.ESC).type("e");
    look(user.think(), "Find a better move");
    look(screen.type(Keys.TAB), "Who was ahead");
    look(screen.type(" "), "Try any move");
    look(screen.type(Keys.ESC).type(Keys.ESC).type("i"), "Study");
    look(screen.type("z"), "Setting up");
    for (String word : List.of("learn", "puzzle", "today", "puzzle rush")) {
      user = new TestPlayer(home);
      user.menu();
      look(user.command(word), "You");
      user.command(word.equals("learn") ? "h6" : word.endsWith("rush") ? "next" : "a1");
      look(user.think(), "You");
    }
    TestLobby server = new TestLobby();
    TestWindow ann = new TestWindow().enter(server, user, TestLobby.ANN).type("p");
    new TestWindow().enter(server, user, TestLobby.BOB).type("p");
    look(ann, "give up");
    look(ann.type("gy"), "resigned");

    assertThat(meanings).containsKeys('u', 't', 'g', 'b', 'e', 'v', 'p', 'n', 'y');
    assertThat(meanings)
        .allSatisfy((letter, words) -> assertThat(words).as("%s", letter).isNotEmpty());
  }

  /** A letter's meaning is a word or a label that every command on it so far has answered to. */
  private void look(TestWindow screen, String expected) {
    assertThat(screen.words()).contains(expected);
    CommandTable table = screen.table();
    for (char letter = 'a'; letter <= 'z'; letter++) {
      Command command = table.forKey(new Input.Typed(letter)).orElse(null);
      if (command != null && ARROWS.indexOf(letter) >= 0) {
        assertThat(command.usage()).isIn("previous", "next");
      } else if (command != null) {
        Set<String> names = new HashSet<>(command.words());
        names.add(command.label());
        meanings.computeIfAbsent(letter, first -> names).retainAll(names);
      }
    }
    assertThat(table.keyed())
        .allSatisfy(command -> assertThat(command.help()).as(command.label()).isNotEmpty());
  }
}
