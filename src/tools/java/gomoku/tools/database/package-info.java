/** Measures the game database. */
@NullMarked
package gomoku.tools.database;

import org.jspecify.annotations.NullMarked;
