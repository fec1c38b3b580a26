/** How a controller describes a page, with a board or a list, for either front end. Internal. */
@NullMarked
package gomoku.ui.page;

import org.jspecify.annotations.NullMarked;
