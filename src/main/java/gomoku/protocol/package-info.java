/** Internal: the Gomocup protocol, by which a tournament manager plays the engine. */
@NullMarked
package gomoku.protocol;

import org.jspecify.annotations.NullMarked;
