package gomoku.record;

import gomoku.rules.Point;
import gomoku.rules.Rule;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the moves that a PlayOK or Gomocalc link spells out. Nothing is fetched. */
record LinkReader(Source source, int first) implements FormatReader {
  private static final String SITE = "(?:(?<playok>[?&]g=gm)|gomocalc\\.com/?#/)";
  private static final Pattern LINE = Pattern.compile("(?i)[^#]{0,400}?" + SITE);
  private static final Pattern LINK =
      Pattern.compile("(?i)" + SITE + "(?:\\+|%2B)?(?<moves>[\\w+,-]*+)");
  private static final Pattern TOKEN =
      Pattern.compile("(?i)[+,-]++|black|white|(" + MoveListReader.MOVE + ")");

  /** Whether a line holds a link, other than in a remark. */
  static boolean accepts(Source source, int start, int end) {
    return source.matcher(LINE).region(start, end).lookingAt();
  }

  @Override
  public void findGames(Consumer<Found> each) {
    for (Matcher link = source.matcher(LINK).region(first, source.length()); link.find(); ) {
      boolean isPlayOk = link.start("playok") >= 0;
      int start = link.start("moves");
      int end = link.end();
      each.accept(
          new Found(
              source,
              start,
              Format.MOVES,
              defaults ->
                  read(
                      start,
                      end,
                      new Replay(source, defaults, null, isPlayOk ? Rule.STANDARD : null))));
    }
  }

  private GameRecord read(int start, int end, Replay replay) throws RecordException {
    Matcher token = source.matcher(TOKEN);
    for (int offset = start;
        offset < end && token.region(offset, end).lookingAt();
        offset = token.end()) {
      if (token.start(1) >= 0) {
        replay.play(offset, Point.parse(token.group()).orElse(null));
      }
      if (token.end() == end) {
        return GameRecord.of(replay.game());
      }
    }
    throw replay.error(
        start, "the link does not spell out its moves, as in h8i9. Paste the game's text instead.");
  }
}
