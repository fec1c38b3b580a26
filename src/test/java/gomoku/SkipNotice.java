package gomoku;

import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestWatcher;

/** Says why a test was skipped, which Maven's count of skips does not. */
public final class SkipNotice implements TestWatcher {
  @Override
  public void testAborted(ExtensionContext context, Throwable cause) {
    System.err.println(
        context.getRequiredTestClass().getSimpleName()
            + " skips a test. "
            + String.valueOf(cause.getMessage())
                .replaceFirst("^Assumption failed: (Skipped: )?", ""));
  }
}
