package gomoku.ssh;

import gomoku.terminal.Size;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * A session's input as a stream, for line mode. The thread that makes it reads it, and is
 * interrupted if the session is ended before the stream is closed.
 */
public final class RemoteInput extends InputStream implements RemoteSession.Listener {
  private final RemoteSession session;
  private final @Nullable LineEditor editor;
  private final Queue<byte[]> arrived = new ArrayDeque<>();
  private ByteBuffer ready = ByteBuffer.allocate(0);
  private @Nullable Thread reader = Thread.currentThread();
  private int backlog;
  private boolean atEnd;
  private boolean woken;

  private RemoteInput(RemoteSession session) {
    this.session = session;
    this.editor = session.pty().isPresent() ? new LineEditor(session.out()) : null;
  }

  /** Takes over a session's input. */
  public static RemoteInput of(RemoteSession session) {
    RemoteInput input = new RemoteInput(session);
    session.listen(input);
    return input;
  }

  /** Waits until a read would not block, and returns true; or for {@link #wake}, and false. */
  public boolean await() throws IOException {
    while (available() == 0) {
      synchronized (this) {
        while (arrived.isEmpty() && !atEnd && !woken) {
          pause();
        }
        if (arrived.isEmpty()) {
          woken = false;
          return atEnd;
        }
      }
    }
    return true;
  }

  /** Makes {@link #await} return. Any thread may call it. */
  public synchronized void wake() {
    woken = true;
    notifyAll();
  }

  @Override
  public int available() throws IOException {
    while (!ready.hasRemaining()) {
      byte[] bytes = take();
      if (bytes == null) {
        break;
      }
      // Editing echoes, and so may wait on the client: it must not hold this stream's lock.
      ready = ByteBuffer.wrap(editor == null ? bytes : editor.edit(bytes));
      if (editor != null && editor.hasEnded()) {
        inputEnded();
      }
    }
    return ready.remaining();
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
  }

  @Override
  public int read(byte[] buffer, int start, int length) throws IOException {
    while (!await()) {
      // Being woken matters only to a caller of await.
    }
    int count = Math.min(length, ready.remaining());
    ready.get(buffer, start, count);
    return count == 0 && length > 0 ? -1 : count;
  }

  @Override
  public synchronized void close() {
    reader = null;
    // The farewell has yet to be written, which an interrupted thread could not do.
    Thread.interrupted();
  }

  @Override
  public synchronized void typed(byte[] bytes) {
    backlog += bytes.length;
    arrived.add(bytes);
    notifyAll();
    if (backlog > ServerLimits.INPUT_BURST) {
      session.endForFlooding();
    }
  }

  @Override
  public void resized(Size size) {}

  @Override
  public synchronized void inputEnded() {
    atEnd = true;
    notifyAll();
  }

  @Override
  public synchronized void ended() {
    arrived.clear();
    inputEnded();
    if (reader != null) {
      reader.interrupt();
    }
  }

  private synchronized byte @Nullable [] take() {
    byte[] bytes = arrived.poll();
    backlog -= bytes == null ? 0 : bytes.length;
    return bytes;
  }

  @SuppressWarnings("WaitNotInLoop") // Its caller loops.
  private void pause() throws InterruptedIOException {
    try {
      wait();
    } catch (InterruptedException e) {
      throw new InterruptedIOException();
    }
  }
}
