package gomoku.ssh;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.sshd.common.util.buffer.Buffer;
import org.apache.sshd.server.SshServer;
import org.apache.sshd.server.auth.AbstractUserAuth;
import org.apache.sshd.server.auth.AbstractUserAuthFactory;
import org.apache.sshd.server.auth.UserAuth;
import org.apache.sshd.server.auth.keyboard.UserAuthKeyboardInteractiveFactory;
import org.apache.sshd.server.auth.pubkey.AcceptAllPublickeyAuthenticator;
import org.apache.sshd.server.auth.pubkey.PublickeyAuthenticator;
import org.apache.sshd.server.auth.pubkey.UserAuthPublicKeyFactory;
import org.apache.sshd.server.session.ServerSession;

/** Who may enter. SSHD's default would be the keys of the account that runs the server. */
final class Authentication {
  private Authentication() {}

  /** Lets in every key, and guests who have none. */
  static void admitAnyone(SshServer server) {
    server.setPublickeyAuthenticator(noting(AcceptAllPublickeyAuthenticator.INSTANCE));
    server.setUserAuthFactories(List.of(UserAuthPublicKeyFactory.INSTANCE, new Guests()));
  }

  /** Lets in the keys of a file alone, which is read again whenever it changes. */
  static void admitOnly(SshServer server, Path authorizedKeys, ServerLog log) throws IOException {
    server.setPublickeyAuthenticator(noting(new AuthorizedKeys(authorizedKeys, log)));
    server.setUserAuthFactories(List.of(UserAuthPublicKeyFactory.INSTANCE));
  }

  private static PublickeyAuthenticator noting(PublickeyAuthenticator judge) {
    return (name, key, session) -> {
      Connection connection = Connection.of(session);
      connection.attemptWith(key);
      return connection.mayLogIn() && judge.authenticate(name, key, session);
    };
  }

  /**
   * Guests come in by keyboard-interactive, with no question asked. Clients try that after their
   * keys, whereas they try "none" first, which would make a guest of everyone.
   */
  private static final class Guests extends AbstractUserAuthFactory {
    Guests() {
      super(UserAuthKeyboardInteractiveFactory.NAME);
    }

    @Override
    public UserAuth createUserAuth(ServerSession session) {
      return new AbstractUserAuth(UserAuthKeyboardInteractiveFactory.NAME) {
        @Override
        protected Boolean doAuth(Buffer buffer, boolean init) {
          Connection connection = Connection.of(session);
          // A key that was offered and never signed for is not this user's.
          connection.attemptWith(null);
          return connection.mayLogIn();
        }
      };
    }
  }
}
