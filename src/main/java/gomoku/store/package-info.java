/** The data folder: saved games, settings and progress. Internal. */
@NullMarked
package gomoku.store;

import org.jspecify.annotations.NullMarked;
