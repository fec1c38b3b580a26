/** The command line: parses flags, wires the parts together and runs them. Internal. */
@NullMarked
package gomoku.cli;

import org.jspecify.annotations.NullMarked;
