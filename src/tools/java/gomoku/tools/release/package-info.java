/** What the build runs to make an archive. */
@NullMarked
package gomoku.tools.release;

import org.jspecify.annotations.NullMarked;
