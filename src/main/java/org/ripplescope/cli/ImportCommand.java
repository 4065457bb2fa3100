package org.ripplescope.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.ImportReport;
import org.ripplescope.ingest.Role;
import org.ripplescope.ingest.Setting;
import org.ripplescope.ingest.Setting.Direction;
import org.ripplescope.project.Project;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.workbench.Entries;
import org.ripplescope.workbench.ImportAccount;
import org.ripplescope.workbench.Imports;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import tools.jackson.databind.node.ObjectNode;

@Command(
    name = "import",
    description = "Join files into a dataset, creating the project if need be.",
    modelTransformer = ImportCommand.Settings.class)
@SuppressWarnings("NullAway.Init") // picocli sets the spec before it runs a command.
final class ImportCommand extends ProjectCommand {
  @Spec private CommandSpec spec;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "FILE",
      description = "Files, folders or archives.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--name",
      paramLabel = "DATASET",
      description = "The dataset's name (default: from the first file).")
  private @Nullable String name;

  @Option(names = "--append", description = "Add the files to a dataset that the project has.")
  private boolean append;

  @Option(
      names = "--column",
      paramLabel = "ROLE=HEADER",
      description = "Give a column its role; without a header, by its number.")
  private List<String> columns = new ArrayList<>();

  @Option(names = "--flip", description = "The same as --direction flipped.")
  private boolean flip;

  @Option(names = "--undirected", description = "The same as --direction undirected.")
  private boolean undirected;

  @Option(names = "--json", description = "Print the counts as JSON.")
  private boolean json;

  ImportCommand(Terminal terminal) {
    super(terminal);
  }

  /** Adds an option for each {@link Setting}. */
  static final class Settings implements IModelTransformer {
    @Override
    public CommandSpec transform(CommandSpec command) {
      for (Setting setting : Setting.values()) {
        String choices =
            setting.choices().isEmpty()
                ? ""
                : " " + Message.of("ingest.option.choices", String.join(", ", setting.choices()));
        command.addOption(
            OptionSpec.builder(flag(setting))
                .type(String.class)
                .paramLabel("VALUE")
                .description(setting.help() + choices)
                .build());
      }
      return command;
    }
  }

  @Override
  public void run() {
    ImportOptions options = options();
    Project project = Project.at(folder);
    Imports.Outcome outcome =
        terminal.track(
            progress ->
                append
                    ? Imports.append(project, files, name, options, progress)
                    : Imports.create(project, files, name, options, progress));
    ImportReport report = outcome.report();
    terminal.tell(ImportAccount.summary(report));
    ImportAccount.causes(report).forEach(terminal::tell);
    report.notes().forEach(terminal::tell);
    if (json) {
      ObjectNode node =
          Json.of(outcome.entries().getFirst()).put("duplicateRows", report.duplicates());
      ObjectNode skipped = node.putObject("skippedRows");
      report.skipped().forEach((cause, rows) -> skipped.put(Names.of(cause), rows));
      Json.print(terminal, node);
    } else {
      outcome
          .entries()
          .forEach(
              entry ->
                  terminal.print(Message.of("cli.pair", entry.name(), Entries.summary(entry))));
    }
  }

  private ImportOptions options() {
    ImportOptions options = ImportOptions.DEFAULTS;
    for (Setting setting : Setting.values()) {
      options =
          options.with(
              setting, spec.commandLine().getParseResult().matchedOptionValue(flag(setting), ""));
    }
    if (flip || undirected) {
      if ((flip && undirected) || options.get(Setting.DIRECTION).isPresent()) {
        throw InputException.of("imports.option.directions");
      }
      options =
          options.with(
              Setting.DIRECTION, Names.of(flip ? Direction.FLIPPED : Direction.UNDIRECTED));
    }
    for (String column : columns) {
      String[] sides = column.split("=", 2);
      Role role =
          Role.find(sides[0])
              .filter(_ -> sides.length == 2)
              .orElseThrow(
                  () ->
                      InputException.of(
                          "imports.option.column",
                          column,
                          Arrays.stream(Role.values())
                              .map(Role::header)
                              .collect(Collectors.joining(", "))));
      options = options.withColumn(role, sides[1]);
    }
    return options;
  }

  private static String flag(Setting setting) {
    return "--" + Names.of(setting);
  }
}
