package gomoku.match;

import java.util.function.LongSupplier;

/**
 * What the computer needs in order to play.
 *
 * @param pause the least time that a reply takes, in milliseconds, so that it can be seen
 * @param repeatable whether each move starts from an empty table, so that one seed gives one game
 */
public record Table(Engines engines, Ticker ticker, LongSupplier pause, boolean repeatable) {}
