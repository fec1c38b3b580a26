/** Internal: the learned value of a position and the learned order of its moves. */
@NullMarked
package gomoku.engine.eval;

import org.jspecify.annotations.NullMarked;
