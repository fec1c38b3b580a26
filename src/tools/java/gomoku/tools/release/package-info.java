/** Makes the man pages of an archive, and times its start. */
@NullMarked
package gomoku.tools.release;

import org.jspecify.annotations.NullMarked;
