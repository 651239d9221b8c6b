package dev.ransu.cli;

import java.util.List;
import java.util.Set;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Words for a command line that cannot be parsed. */
final class Usage {
    private Usage() {}

    /** The cause, what may have been meant, and where to read more. */
    static String complaint(ParameterException failure) {
        Set<String> commands = failure.getCommandLine().getSubcommands().keySet();
        String choices = commands.isEmpty() ? "" : "; choose from " + String.join(", ", commands);
        String command = failure.getCommandLine().getCommandSpec().qualifiedName();
        return cause(failure, !commands.isEmpty()) + choices + " (see '" + command + " --help')";
    }

    private static String cause(ParameterException failure, boolean needsCommand) {
        if (!(failure instanceof UnmatchedArgumentException unmatched)
                || unmatched.getUnmatched().isEmpty()) {
            return String.valueOf(failure.getMessage()).replaceFirst("^Error: ", "");
        }
        String word = unmatched.getUnmatched().getFirst();
        if (!unmatched.isUnknownOption()) {
            return (needsCommand ? "unknown command '" : "unexpected argument '") + word + "'";
        }
        List<String> alike = unmatched.getSuggestions();
        return "unknown option '" + word + "'"
                + (alike.isEmpty() ? "" : "; did you mean " + String.join(" or ", alike) + "?");
    }
}
