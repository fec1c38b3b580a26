package gomoku.ui.words;

import gomoku.coach.Persona;
import gomoku.engine.Skill;
import gomoku.rules.Game;
import gomoku.rules.Rule;
import java.util.List;

/** What the game calls rules, opponents, sizes and times. */
public final class Words {
  private static final int REVIEW_BAR = 12;

  private Words() {}

  /** What wins under a rule, in a few words. */
  public static String rule(Rule rule) {
    return switch (rule) {
      case FREESTYLE -> "Five or more wins";
      case STANDARD -> "Exactly five wins";
      case RENJU -> "Renju rules";
      case CARO -> "Caro rules";
      case CARO6 -> "Caro; six wins too";
    };
  }

  /** A rule as the form of a new game offers it. */
  public static String ruleChoice(Rule rule) {
    return switch (rule) {
      case FREESTYLE -> "five or more";
      case STANDARD -> "exactly five";
      case RENJU -> "Renju";
      case CARO -> "Caro";
      case CARO6 -> "Caro, or six";
    };
  }

  public static String explain(Rule rule) {
    return switch (rule) {
      case FREESTYLE -> "Freestyle: five or more in a row wins, across, down or slanting.";
      case STANDARD -> "Standard: exactly five in a row wins. Six or more does not.";
      case RENJU -> "Renju: five wins, but x may not make a double three, a double four or six.";
      case CARO -> "Caro: exactly five wins, unless enemy stones block both its ends.";
      case CARO6 -> "Caro: five wins unless both its ends are blocked. Six always wins.";
    };
  }

  /** The computer's name: {@code Fox}. */
  public static String name(Skill skill) {
    return skill instanceof Skill.External other ? other.name() : Persona.of(skill).name();
  }

  /** What follows the computer's name: {@code (level 3 of 8)}. */
  public static String strength(Skill skill) {
    if (skill instanceof Skill.External) {
      return "(engine)";
    }
    if (skill instanceof Skill.Rated rated) {
      return "(rated " + rated.points() + ")";
    }
    return skill instanceof Skill.Level level
        ? "(level " + level.number() + " of " + Skill.Level.MAX + ")"
        : "(depth " + ((Skill.Depth) skill).plies() + ")";
  }

  /** The sentences that are not empty, on one line. */
  public static String sentences(String... sentences) {
    String all = "";
    for (String next : sentences) {
      all = all.isEmpty() ? next : next.isEmpty() ? all : all + " " + next;
    }
    return all;
  }

  /** {@code x}, {@code x or o}, {@code x, o or two}. */
  public static String anyOf(List<?> items) {
    List<String> names = items.stream().map(String::valueOf).toList();
    int last = names.size() - 1;
    return (last == 0 ? "" : String.join(", ", names.subList(0, last)) + " or ") + names.get(last);
  }

  public static String size(Game game) {
    return square(game.size());
  }

  static String square(int side) {
    return side + "x" + side;
  }

  /** A time as a clock shows it. It reads 0:00 only once the time is up. */
  public static String clock(long millis) {
    long seconds = (Math.max(0, millis) + 999) / 1000;
    return seconds / 60 + (seconds % 60 < 10 ? ":0" : ":") + seconds % 60;
  }

  /** The time for a move by days, rounded up: {@code 2d 23h}, {@code 5h 12m}, and then a clock. */
  public static String days(long millis) {
    long minutes = (millis + 59_999) / 60_000;
    long hours = (minutes + 59) / 60;
    if (minutes >= 24 * 60) {
      return hours / 24 + "d " + hours % 24 + "h";
    }
    return minutes > 60 ? minutes / 60 + "h " + minutes % 60 + "m" : clock(millis);
  }

  /** How far the review of a game has got, once so many positions are done. */
  public static String reviewing(Game game, int done) {
    int filled = REVIEW_BAR * done / (game.moveCount() + 1);
    return "Reviewing [" + "#".repeat(filled) + ".".repeat(REVIEW_BAR - filled) + "]";
  }

  /** A number with its noun: {@code 1 win}, {@code 2 wins}. */
  public static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  public static String capitalised(String text) {
    return text.isEmpty() ? "" : Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }
}
