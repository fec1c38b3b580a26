/** Measures the game database and the study board. */
@NullMarked
package gomoku.tools.database;

import org.jspecify.annotations.NullMarked;
