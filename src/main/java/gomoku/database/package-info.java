/** A player's database of games, in SQLite, searched by position. See docs/database.md. */
@NullMarked
package gomoku.database;

import org.jspecify.annotations.NullMarked;
