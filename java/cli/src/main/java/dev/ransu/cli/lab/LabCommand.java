package dev.ransu.cli.lab;

import dev.ransu.cli.option.Subcommand;
import java.util.List;
import picocli.CommandLine.Command;

/** {@code ransu lab}: the list of tools. */
@Command(
        name = "lab",
        description = "See what is wrong with a generator or a seeding scheme.",
        synopsisSubcommandLabel = "TOOL",
        footer = "%nRun 'ransu lab TOOL --help' for a tool's options.")
public final class LabCommand {
    /** The tools, in the order of the help. */
    public static final List<Subcommand> TOOLS = List.of(
            new Subcommand("lattice", () -> LatticeCommand.class),
            new Subcommand("period", () -> PeriodCommand.class),
            new Subcommand("reseed", () -> ReseedCommand.class),
            new Subcommand("birthday", () -> BirthdayCommand.class),
            new Subcommand("first-repeat", () -> FirstRepeatCommand.class),
            new Subcommand("dice", () -> DiceCommand.class),
            new Subcommand("recover", () -> RecoverCommand.class),
            new Subcommand("histogram", () -> HistogramCommand.class));

    private LabCommand() {}
}
