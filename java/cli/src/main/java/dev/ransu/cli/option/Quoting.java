package dev.ransu.cli.option;

/** How to write a word so that a shell passes it on unchanged. */
enum Quoting {
    POSIX {
        @Override
        String argument(String word) {
            return word.matches("[\\w./,:+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
        }

        @Override
        String program(String path) {
            return argument(path);
        }
    },

    /**
     * Double quotes are the only kind that cmd and PowerShell share. They do not protect {@code " % $ `}, which no
     * argument of ours has.
     */
    WINDOWS {
        @Override
        String argument(String word) {
            // PowerShell reads a bare comma as a list, and may split a word such as -0.5 at its dot.
            return word.matches("\\w[\\w.:+-]*|-[a-z-]*") ? word : '"' + word + '"';
        }

        // PowerShell takes a line that starts with a quote for a string, so the drive stays outside the quotes.
        @Override
        String program(String path) {
            return path.matches("[\\w.:\\\\-]+") ? path : path.replaceFirst("(\\w:\\\\|\\\\\\\\)?(.*)", "$1\"$2\"");
        }
    };

    abstract String argument(String word);

    /** The first word of a command. */
    abstract String program(String path);
}
