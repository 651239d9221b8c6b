package dev.ransu.acceptance.docs;

import dev.ransu.acceptance.Outcome;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * A shell command on a page.
 *
 * @param comment what follows {@code #}, beside it or below it
 * @param output what a {@code console} block shows below it
 */
record Command(String text, String comment, String output) {
    private static final String PROMPT = "$ ";

    Command(String text) {
        this(text, "", "");
    }

    static List<Command> in(Block block) throws IOException, InterruptedException {
        var commands = new ArrayList<Command>();
        String text = "";
        for (String line : block.text().lines().toList()) {
            if (text.isEmpty() && block.language().equals("console") && !line.startsWith(PROMPT)) {
                Command last = commands.removeLast();
                commands.add(new Command(last.text, last.comment, last.output + line + "\n"));
                continue;
            }
            String[] parts = line.replaceFirst("^\\$ ", "").split("(^|\\s+)# ", 2);
            String comment = parts.length == 2 ? parts[1] : "";
            text += parts[0];
            if (text.isBlank()) {
                if (!commands.isEmpty()) {
                    Command last = commands.removeLast();
                    commands.add(new Command(last.text, last.comment + " " + comment, last.output));
                }
            } else if (text.endsWith("\\")) {
                text = text.substring(0, text.length() - 1);
            } else if (Outcome.ofProcess("bash", "-n", "-c", text).status() == 0) {
                commands.add(new Command(text, comment, ""));
                text = "";
            } else {
                text += "\n";
            }
        }
        if (!text.isBlank()) {
            throw new AssertionError(block + ": Bash cannot parse " + text);
        }
        return commands;
    }

    /** Whether it is one program with arguments that need nothing from the shell but unquoting. */
    boolean isSimple() {
        return !text.matches("(?s).*[|&;<>$`()\n].*");
    }

    /** The program and its arguments, as Bash splits them. Only for a simple command. */
    List<String> words() throws IOException, InterruptedException {
        return Outcome.ofProcess("bash", "-f", "-c", "printf '%s\\n' " + text)
                .ok()
                .out()
                .lines()
                .toList();
    }
}
