package gomoku.ssh;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.List;
import org.apache.sshd.common.config.keys.AuthorizedKeyEntry;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.config.keys.PublicKeyEntryResolver;
import org.apache.sshd.common.util.buffer.Buffer;
import org.apache.sshd.server.SshServer;
import org.apache.sshd.server.auth.AbstractUserAuth;
import org.apache.sshd.server.auth.AbstractUserAuthFactory;
import org.apache.sshd.server.auth.UserAuth;
import org.apache.sshd.server.auth.keyboard.UserAuthKeyboardInteractiveFactory;
import org.apache.sshd.server.auth.pubkey.AcceptAllPublickeyAuthenticator;
import org.apache.sshd.server.auth.pubkey.PublickeyAuthenticator;
import org.apache.sshd.server.auth.pubkey.UserAuthPublicKeyFactory;
import org.apache.sshd.server.config.keys.AuthorizedKeysAuthenticator;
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
  static void admitOnly(SshServer server, Path authorizedKeys) throws IOException {
    requireKeys(authorizedKeys);
    server.setPublickeyAuthenticator(noting(new AuthorizedKeysAuthenticator(authorizedKeys)));
    server.setUserAuthFactories(List.of(UserAuthPublicKeyFactory.INSTANCE));
  }

  private static PublickeyAuthenticator noting(PublickeyAuthenticator judge) {
    return (name, key, session) -> {
      Connection connection = Connection.of(session);
      connection.attemptWith(key);
      if (!connection.mayLogIn()) {
        return false;
      }
      boolean listed = judge.authenticate(name, key, session);
      if (!listed) {
        connection.log("refused", KeyUtils.getFingerPrint(key) + " is not an authorized key.");
      }
      return listed;
    };
  }

  private static void requireKeys(Path file) throws IOException {
    if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
      throw new IOException("Cannot read " + file + ". Give --authorized-keys a file that exists.");
    }
    String cure = " Put one public key on each line, as in ~/.ssh/id_ed25519.pub.";
    List<String> lines = new String(Files.readAllBytes(file), UTF_8).lines().toList();
    int keys = 0;
    for (int line = 1; line <= lines.size(); line++) {
      try {
        AuthorizedKeyEntry entry = AuthorizedKeyEntry.parseAuthorizedKeyEntry(lines.get(line - 1));
        if (entry != null) {
          entry.resolvePublicKey(null, PublicKeyEntryResolver.FAILING);
          keys++;
        }
      } catch (IOException | GeneralSecurityException | RuntimeException e) {
        throw new IOException("Line " + line + " of " + file + " is not a public key." + cure, e);
      }
    }
    if (keys == 0) {
      throw new IOException(file + " has no keys, so nobody could enter." + cure);
    }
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
