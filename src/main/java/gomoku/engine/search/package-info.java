/** Internal: the search. */
@NullMarked
package gomoku.engine.search;

import org.jspecify.annotations.NullMarked;
