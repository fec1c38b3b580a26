/** Runs other Gomocup engines, and referees matches between any two. Internal. */
@NullMarked
package gomoku.arena;

import org.jspecify.annotations.NullMarked;
