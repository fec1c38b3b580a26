/** Internal: the engine's own board, which is updated in place and allocates nothing. */
@NullMarked
package gomoku.engine.board;

import org.jspecify.annotations.NullMarked;
