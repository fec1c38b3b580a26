/** Plays matches between engines, and tunes the search by them. */
@NullMarked
package gomoku.tools.arena;

import org.jspecify.annotations.NullMarked;
