/** Times the evaluation with JMH. */
@NullMarked
package gomoku.tools.kernels;

import org.jspecify.annotations.NullMarked;
