/** A game being played: seats, turns, undo and the computer's moves. No terminal. Internal. */
@NullMarked
package gomoku.match;

import org.jspecify.annotations.NullMarked;
