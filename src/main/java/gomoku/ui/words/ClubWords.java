package gomoku.ui.words;

import gomoku.club.Club;
import gomoku.club.MemberNames;
import gomoku.club.MemberRating;
import gomoku.club.PastGame;
import gomoku.club.Profile;
import gomoku.club.RatingList;
import gomoku.match.Member;
import gomoku.rules.Rule;
import gomoku.terminal.Text;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;

/** Rating lists and profiles, for the screens, line mode and the files that a host publishes. */
public final class ClubWords {
  public static final String RATINGS_HEADER =
      ratingsRow("#", "Player", "Rating ", "Games", "Won", "Drawn", "Lost");

  public static final String PROVISIONAL = "A rating with ? rests on few games.";

  /** Room for a name and its tag. */
  private static final int NAME_COLUMNS = 19;

  private ClubWords() {}

  /** {@code 1662?} while it rests on few games. */
  public static String rating(MemberRating rating) {
    return rating.rating().rounded() + (rating.rating().isProvisional() ? "?" : "");
  }

  public static String change(MemberRating before, MemberRating after) {
    int now = after.rating().rounded();
    return "Your rating: %d (%+d).".formatted(now, now - before.rating().rounded());
  }

  /** A line under {@link #RATINGS_HEADER}. */
  public static String listed(int place, MemberRating rating, MemberNames names) {
    return ratingsRow(
        place,
        names.shown(rating.member()),
        rating(rating) + (rating.rating().isProvisional() ? "" : " "),
        rating.games(),
        rating.wins(),
        rating.draws(),
        rating.losses());
  }

  /** Each rule's list that has anybody on it, cut to so many places. */
  public static List<String> lists(Club club, List<RatingList> wanted, int places) {
    List<String> lines = new ArrayList<>();
    for (RatingList each : wanted) {
      List<MemberRating> list = club.ratings().list(each);
      if (!list.isEmpty()) {
        lines.add(listTitle(each, list.size()));
        lines.add(RATINGS_HEADER);
        for (int index = 0; index < Math.min(places, list.size()); index++) {
          lines.add(listed(index + 1, list.get(index), club.names()));
        }
        lines.add("");
      }
    }
    List<Rule> rules = wanted.stream().map(RatingList::rule).distinct().toList();
    String none = "No rated " + (rules.size() == 1 ? rules.get(0) + " " : "") + "games yet.";
    lines.add(lines.isEmpty() ? none : PROVISIONAL);
    return lines;
  }

  public static String listTitle(RatingList list, int players) {
    return name(list) + ": " + Words.count(players, "player");
  }

  /** Who it is and how they are rated, a line for each fact. */
  public static List<String> profile(Profile profile) {
    Member member = profile.member();
    if (member.guest()) {
      return List.of("A guest, for whom nothing is kept.");
    }
    List<String> lines = new ArrayList<>();
    lines.add(
        "Key: SHA256:"
            + Base64.getEncoder()
                .withoutPadding()
                .encodeToString(HexFormat.of().parseHex(member.id())));
    for (Profile.Placed placed : profile.ratings()) {
      MemberRating rating = placed.rating();
      lines.add(
          "%s: %s, %s the list. Won %d, drew %d and lost %d."
              .formatted(
                  name(rating.list()),
                  rating(rating),
                  placed.place() == 0 ? "not on" : "number " + placed.place() + " on",
                  rating.wins(),
                  rating.draws(),
                  rating.losses()));
    }
    if (profile.ratings().isEmpty()) {
      lines.add("No rated games yet.");
    }
    return lines;
  }

  /** {@code 2026-12-25 beat bob, 15x15 renju 5+3}. */
  public static String game(PastGame game, MemberNames names) {
    boolean won = game.score().points(game.role()) == 1;
    String result =
        switch (game.score()) {
          case OPENER_WON, RESPONDER_WON -> won ? "beat" : "lost to";
          case DRAWN -> "drew with";
          case OPENER_ABSENT, RESPONDER_ABSENT ->
              won ? "won by forfeit against" : "forfeited against";
          case NOT_PLAYED, BYE, HALF_BYE -> "did not play";
          case VOID -> "no result against";
        };
    return "%s  %s %s, %s%s"
        .formatted(
            game.date(),
            result,
            names.shown(game.opponent()),
            game.terms(),
            game.rated() ? "" : ", unrated");
  }

  /** A name as a table's column has it. */
  static String column(String name) {
    String fitted = Text.fit(name, NAME_COLUMNS);
    return fitted + " ".repeat(NAME_COLUMNS - Text.width(fitted));
  }

  private static String name(RatingList list) {
    return Words.capitalised(list.rule().toString()) + (list.byDays() ? " by days" : "");
  }

  private static String ratingsRow(
      Object place,
      String name,
      String rating,
      Object games,
      Object won,
      Object drawn,
      Object lost) {
    return "%4s  %s %8s %6s %5s %6s %5s"
        .formatted(place, column(name), rating, games, won, drawn, lost);
  }
}
