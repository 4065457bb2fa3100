package org.ripplescope.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.ImportReport;
import org.ripplescope.ingest.detect.SavedProfiles;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.ingest.schema.Setting;
import org.ripplescope.ingest.schema.Setting.Direction;
import org.ripplescope.project.Project;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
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

@Command(name = "import", modelTransformer = ImportCommand.Settings.class)
@SuppressWarnings("NullAway.Init") // picocli sets the spec before it runs a command.
final class ImportCommand extends ProjectCommand {
  @Spec private CommandSpec spec;

  @Parameters(index = "1..*", arity = "1..*", paramLabel = "FILE")
  private List<Path> files = new ArrayList<>();

  @Option(names = "--name", paramLabel = "DATASET")
  private @Nullable String name;

  @Option(names = "--append")
  private boolean append;

  @Option(names = "--column", paramLabel = "ROLE=HEADER")
  private List<String> columns = new ArrayList<>();

  @Option(names = "--flip")
  private boolean flip;

  @Option(names = "--undirected")
  private boolean undirected;

  @Option(names = "--profile", paramLabel = "PROFILE")
  private List<Path> profiles = new ArrayList<>();

  @Option(names = "--save-profile", paramLabel = "NAME", arity = "0..1", fallbackValue = "")
  private @Nullable String saveProfile;

  @Option(names = "--json")
  private boolean json;

  /** The help of the options that {@link Settings} adds, by their names. */
  static Map<String, Message> settingsHelp() {
    Map<String, Message> help = new HashMap<>();
    for (Setting setting : Setting.values()) {
      help.put(
          flag(setting),
          setting.choices().isEmpty()
              ? setting.help()
              : Message.of("help.choices", setting.help(), String.join(", ", setting.choices())));
    }
    return help;
  }

  /** Adds an option for each {@link Setting}. */
  static final class Settings implements IModelTransformer {
    @Override
    public CommandSpec transform(CommandSpec command) {
      for (Setting setting : Setting.values()) {
        command.addOption(
            OptionSpec.builder(flag(setting)).type(String.class).paramLabel("VALUE").build());
      }
      return command;
    }
  }

  @Override
  public void run() {
    ImportOptions options = options();
    Optional<Path> saved =
        Optional.ofNullable(saveProfile)
            .map(
                each ->
                    SavedProfiles.file(home(), each.isEmpty() ? Imports.defaultName(files) : each));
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
    saved.ifPresent(
        file ->
            terminal.tell(
                terminal.track(progress -> SavedProfiles.save(files, options, file, progress))));
    if (json) {
      ObjectNode node =
          Json.of(outcome.entries().getFirst()).put("duplicateRows", report.duplicates());
      ObjectNode skipped = node.putObject("skippedRows");
      report.skipped().forEach((cause, rows) -> skipped.put(Names.of(cause), rows));
      Json.print(terminal, node);
    } else {
      outcome.entries().forEach(terminal::print);
    }
  }

  private ImportOptions options() {
    ImportOptions options = ImportOptions.DEFAULTS.withProfiles(SavedProfiles.folder(home()));
    for (Path profile : profiles.reversed()) {
      options = options.withProfiles(profile);
    }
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

  private static Path home() {
    return Path.of(System.getProperty("user.home"));
  }

  private static String flag(Setting setting) {
    return "--" + Names.of(setting);
  }
}
