/** Commands, and the table from which keys, bars, help and typed words all work. Internal. */
@NullMarked
package gomoku.ui.command;

import org.jspecify.annotations.NullMarked;
