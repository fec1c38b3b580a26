package gomoku.ssh;

import java.io.IOException;
import java.time.Duration;
import org.apache.sshd.common.channel.Channel;
import org.apache.sshd.common.channel.throttle.DefaultChannelStreamWriter;
import org.apache.sshd.common.io.IoWriteFuture;
import org.apache.sshd.common.util.buffer.Buffer;
import org.jspecify.annotations.Nullable;

/**
 * Sends a packet only once the one before it has gone. A client that stops reading then holds up
 * its own thread, where SSHD would queue as much for it as the client said it could take.
 */
final class PacedWriter extends DefaultChannelStreamWriter {
  private final Duration patience;
  private @Nullable IoWriteFuture previous;

  PacedWriter(Channel channel, Duration patience) {
    super(channel);
    this.patience = patience;
  }

  @Override
  public IoWriteFuture writeData(Buffer buffer) throws IOException {
    if (previous != null) {
      previous.verify(patience);
    }
    previous = super.writeData(buffer);
    return previous;
  }
}
