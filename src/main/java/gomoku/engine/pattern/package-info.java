/** Internal: what a stone would make on a line, in tables generated from the definitions. */
@NullMarked
package gomoku.engine.pattern;

import org.jspecify.annotations.NullMarked;
