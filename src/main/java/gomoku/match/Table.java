package gomoku.match;

import java.util.function.LongSupplier;

/**
 * What the computer needs in order to play.
 *
 * @param pause the least time that a reply takes, in milliseconds, so that it can be seen
 */
public record Table(Engines engines, Ticker ticker, LongSupplier pause) {}
