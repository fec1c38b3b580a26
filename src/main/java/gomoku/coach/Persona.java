package gomoku.coach;

import gomoku.engine.Skill;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How an opponent is introduced to the player.
 *
 * @param style one word
 * @param description one sentence, true of its play
 * @param portrait three rows of ASCII, each seven wide
 */
public record Persona(String name, String style, String description, List<String> portrait) {
  private static final List<Persona> LEVELS =
      List.of(
          persona(
              "Chick",
              "dreamy",
              "Chick wanders off, and often overlooks a three.",
              "  _\\_  ",
              " (o o) ",
              " (_v_) "),
          persona(
              "Rabbit",
              "jumpy",
              "Rabbit chases your last move and can miss diagonals.",
              " (\\ /) ",
              " (o.o) ",
              "c(\")(\")"),
          persona(
              "Fox",
              "bold",
              "Fox loves to attack and often misses split threes.",
              " /\\_/\\ ",
              "< ^.^ >",
              "  \\v/  "),
          persona(
              "Badger",
              "stubborn",
              "Badger blocks your threes but walks into forks.",
              " n___n ",
              "(#o|o#)",
              " \\_O_/ "),
          persona(
              "Owl",
              "watchful",
              "Owl loves diagonals, but misses what is far away.",
              " ^___^ ",
              "((O,O))",
              " \"-v-\" "),
          persona(
              "Wolf",
              "hungry",
              "Wolf hounds you with fours, but weighs few moves.",
              "|\\___/|",
              "\\ o o /",
              " \\VwV/ "),
          persona(
              "Tiger",
              "patient",
              "Tiger builds quietly, reads ahead, then strikes.",
              "(\\|||/)",
              "=(o o)=",
              " (_Y_) "),
          persona(
              "Dragon",
              "merciless",
              "Dragon is the full engine, with all its time.",
              "\\\\_^_//",
              " (> <) ",
              "~{vVv}~"));

  private static final Persona CHAMELEON =
      persona(
          "Chameleon",
          "like you",
          "Chameleon always plays at your own rating.",
          " _.-.  ",
          "(O_  \\ ",
          " \"\"\\_@ ");

  private static final Persona COMPUTER =
      persona(
          "Computer",
          "plain",
          "Computer plays at the strength that you set.",
          " __|__ ",
          "[ o o ]",
          " |_=_| ");

  public static Persona of(Skill skill) {
    if (skill instanceof Skill.Level level) {
      return LEVELS.get(level.number() - 1);
    }
    return skill instanceof Skill.Rated rated && rated.adaptive() ? CHAMELEON : COMPUTER;
  }

  /** Those with a character, for a player of this rating: the levels, and then the adaptive one. */
  public static List<Skill> cast(int rating) {
    Stream<Skill> levels = IntStream.rangeClosed(1, LEVELS.size()).mapToObj(Skill.Level::new);
    return Stream.concat(levels, Stream.of(Skill.Rated.matching(rating))).toList();
  }

  private static Persona persona(
      String name, String style, String description, String... portrait) {
    return new Persona(name, style, description, List.of(portrait));
  }
}
