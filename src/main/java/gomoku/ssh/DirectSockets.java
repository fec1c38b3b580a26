package gomoku.ssh;

import gomoku.concurrent.DaemonThreads;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousChannelGroup;
import java.nio.channels.AsynchronousSocketChannel;
import java.nio.channels.CompletionHandler;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.sshd.common.FactoryManager;
import org.apache.sshd.common.helpers.AbstractFactoryManager;
import org.apache.sshd.common.io.IoAcceptor;
import org.apache.sshd.common.io.IoConnector;
import org.apache.sshd.common.io.IoHandler;
import org.apache.sshd.common.io.IoServiceFactory;
import org.apache.sshd.common.io.nio2.Nio2Acceptor;
import org.apache.sshd.common.io.nio2.Nio2CompletionHandler;
import org.apache.sshd.common.io.nio2.Nio2Connector;
import org.apache.sshd.common.io.nio2.Nio2Service;
import org.apache.sshd.common.io.nio2.Nio2ServiceFactory;
import org.apache.sshd.common.io.nio2.Nio2ServiceFactoryFactory;
import org.apache.sshd.common.io.nio2.Nio2Session;
import org.apache.sshd.core.CoreModuleProperties;
import org.jspecify.annotations.Nullable;

/**
 * SSHD's sockets, with fewer threads woken. Its own wake two for each read, and two more just to
 * say that a write is done. Here a read wakes one, and a write that fits wakes none.
 */
public final class DirectSockets extends Nio2ServiceFactory {
  private final AsynchronousChannelGroup group;

  private DirectSockets(FactoryManager manager) {
    super(manager, null, null);
    try {
      // The threads of a fixed pool wait on the sockets themselves.
      group =
          AsynchronousChannelGroup.withFixedThreadPool(
              Runtime.getRuntime().availableProcessors(), new DaemonThreads("sockets"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Has a server or a client use these, from its start. */
  public static void useIn(AbstractFactoryManager manager) {
    manager.setIoServiceFactoryFactory(
        new Nio2ServiceFactoryFactory() {
          @Override
          public IoServiceFactory create(FactoryManager owner) {
            return new DirectSockets(owner);
          }
        });
  }

  @Override
  public IoAcceptor createAcceptor(IoHandler handler) {
    return new Nio2Acceptor(this, getFactoryManager(), handler, group, getExecutorService());
  }

  @Override
  public IoConnector createConnector(IoHandler handler) {
    return new Nio2Connector(this, getFactoryManager(), handler, group, getExecutorService());
  }

  @Override
  public Nio2Session createSession(
      Nio2Service service,
      IoHandler handler,
      AsynchronousSocketChannel socket,
      @Nullable SocketAddress address)
      throws IOException {
    return new Socket(service, handler, socket, address);
  }

  @Override
  protected void doCloseImmediately() {
    group.shutdown();
    super.doCloseImmediately();
  }

  private final class Socket extends Nio2Session {
    /** Each write starts the next that is queued, and a long queue must not fill the stack. */
    private final AtomicBoolean writing = new AtomicBoolean();

    Socket(
        Nio2Service service,
        IoHandler handler,
        AsynchronousSocketChannel socket,
        @Nullable SocketAddress address)
        throws IOException {
      super(service, getFactoryManager(), handler, socket, address);
    }

    @Override
    protected void doWriteCycle(ByteBuffer bytes, Nio2CompletionHandler<Integer, Object> then) {
      if (!writing.compareAndSet(false, true)) {
        super.doWriteCycle(bytes, then);
        return;
      }
      try {
        Future<Integer> write = getSocket().write(bytes);
        if (write.isDone()) {
          finish(write, then);
        } else {
          DaemonThreads.start("slow-client", () -> finish(write, then));
        }
      } finally {
        writing.set(false);
      }
    }

    private void finish(Future<Integer> write, CompletionHandler<Integer, Object> then) {
      long patience =
          CoreModuleProperties.NIO2_MIN_WRITE_TIMEOUT.getRequired(getFactoryManager()).toMillis();
      try {
        then.completed(write.get(patience, TimeUnit.MILLISECONDS), null);
      } catch (ExecutionException | InterruptedException | TimeoutException e) {
        then.failed(e, null);
      }
    }
  }
}
