package gomoku.cli;

import gomoku.record.RecordException;
import gomoku.store.Disk;
import gomoku.store.StoreException;
import gomoku.terminal.Text;
import java.io.IOError;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever went wrong into one or two lines and an exit status, never a stack trace. */
final class Errors {
  private static final int LONGEST_LINE = 1000;

  private Errors() {}

  static int report(ParameterException misuse) {
    CommandLine command = misuse.getCommandLine();
    if (misuse.getCause() instanceof InvalidPathException name) {
      return report(name, command.getErr());
    }
    String cure = "Try '" + command.getCommandSpec().qualifiedName() + " --help'.";
    String cause = String.valueOf(misuse.getMessage()).replaceFirst("^Error: ", "");
    if (misuse instanceof UnmatchedArgumentException unmatched) {
      String word = unmatched.getUnmatched().stream().findFirst().orElse("");
      cause = (unmatched.isUnknownOption() ? "Unknown option '" : "Unexpected '") + word + "'.";
      if (!unmatched.isUnknownOption() && command.getParent() == null && word.contains(".")) {
        cure = "To play on from a file, use --load " + word;
      } else if (!unmatched.getSuggestions().isEmpty()) {
        cause += " Did you mean '" + unmatched.getSuggestions().get(0) + "'?";
      }
    }
    print(command.getErr(), Text.clean(cause) + "\n" + Text.clean(cure));
    return ExitCode.USAGE;
  }

  static int report(Throwable failure, PrintWriter err) {
    print(err, describe(failure));
    return ExitCode.SOFTWARE;
  }

  private static String describe(Throwable failure) {
    if (failure instanceof Failure
        || failure instanceof StoreException
        || failure instanceof RecordException) {
      return String.valueOf(failure.getMessage());
    }
    if ((failure instanceof UncheckedIOException || failure instanceof IOError)
        && failure.getCause() != null) {
      return describe(failure.getCause());
    }
    if (failure instanceof InvalidPathException name) {
      return "This system cannot use the file name '"
          + name.getInput()
          + "'.\nRename the file, or use a UTF-8 locale, as with LC_ALL=C.UTF-8.";
    }
    if (failure instanceof IOException io) {
      String file = io instanceof FileSystemException known ? known.getFile() : null;
      return (file == null ? "Input or output failed" : file) + ": " + Disk.cause(io) + ".";
    }
    if (failure instanceof OutOfMemoryError) {
      return "Out of memory. Give Java more, as with JAVA_TOOL_OPTIONS=-Xmx1g.";
    }
    return "Internal error: " + failure + "\nYour games are saved. Please report this.";
  }

  private static void print(PrintWriter err, String message) {
    ("gomoku: " + message)
        .lines()
        .limit(2)
        .map(line -> line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "..." : line)
        .forEach(line -> err.println(Text.clean(line)));
    err.flush();
  }
}
