/**
 * What a server keeps in its database: members, ratings, finished games and events, with the rules
 * that pair and rank an event. It knows nobody who is connected. Internal.
 */
@NullMarked
package gomoku.club;

import org.jspecify.annotations.NullMarked;
