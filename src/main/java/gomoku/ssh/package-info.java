/**
 * Connections, keys and limits. {@link gomoku.ssh.GameServer} hands each {@link
 * gomoku.ssh.RemoteSession} to a function, and knows nothing of what is played. Internal.
 */
@NullMarked
package gomoku.ssh;

import org.jspecify.annotations.NullMarked;
