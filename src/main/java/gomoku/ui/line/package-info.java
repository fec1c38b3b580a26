/** Line mode, for pipes, dumb terminals and screen readers. Internal. */
@NullMarked
package gomoku.ui.line;

import org.jspecify.annotations.NullMarked;
