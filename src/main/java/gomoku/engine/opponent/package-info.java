/** How the levels below the full engine see a board, blind spots included. Internal. */
@NullMarked
package gomoku.engine.opponent;

import org.jspecify.annotations.NullMarked;
