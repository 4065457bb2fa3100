package org.ripplescope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.math.VectorModule;
import org.ripplescope.project.Project;
import org.ripplescope.task.Failures;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Language;
import org.ripplescope.task.Message;
import org.ripplescope.task.Release;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** The top of the command line: it opens the window, or hands over to a command. */
@Command(name = "ripplescope", synopsisSubcommandLabel = "| COMMAND")
public final class Cli implements Runnable {
  private static final int BAD_INPUT = 2;
  private static final int FAILURE = 1;

  /** Shows the window and returns when it has closed. */
  public interface Window {
    void open(@Nullable Path project);
  }

  private final Terminal terminal;
  private final Window window;

  @Parameters(arity = "0..1", paramLabel = "PROJECT")
  private @Nullable Path project;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT)
  boolean help;

  @Option(names = "--version")
  private boolean version;

  @Mixin LanguageOption language = new LanguageOption();

  public Cli(Writer out, Writer err, Window window) {
    this.terminal = Terminal.of(out, err);
    this.window = window;
  }

  /**
   * Results are in the terminal's own encoding, or in UTF-8 for a file or a pipe. Messages are in
   * the encoding that Java finds for them, since they reach the terminal while results do not.
   */
  @SuppressWarnings("SystemConsoleNull") // Since JDK 25 it is null again when redirected.
  public static Cli ofSystem(Window window) {
    Console console = System.console();
    Charset results = console == null ? UTF_8 : console.charset();
    Charset messages =
        System.err.charset().equals(StandardCharsets.US_ASCII) ? UTF_8 : System.err.charset();
    return new Cli(
        new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), results),
        new OutputStreamWriter(new FileOutputStream(FileDescriptor.err), messages),
        window);
  }

  /** Runs one command line and returns its exit status. */
  public int execute(String... args) {
    Language before = Language.current();
    LanguageOption.chosen(args).use();
    try {
      VectorModule.require();
      if (args.length == 0) {
        // There is nothing to parse, and setting picocli up would hold the window back.
        window.open(null);
        return 0;
      }
      int status = parser(args).execute(args);
      return status == 0 && terminal.out().checkError() ? FAILURE : status;
    } catch (RuntimeException | OutOfMemoryError e) {
      return fail(e);
    } finally {
      terminal.out().flush();
      before.use();
    }
  }

  @Override
  public void run() {
    if (version) {
      terminal.print(Message.of("cli.version", Release.version(), Release.platform()));
    } else if (project != null && !Project.at(project).exists()) {
      throw InputException.of("cli.neither", project);
    } else {
      window.open(project);
    }
  }

  private CommandLine parser(String[] args) {
    CommandLine line = new CommandLine(this);
    // Only a command line of its own runs the transformer that adds the import options.
    commandsFor(args).forEach(command -> line.addSubcommand(new CommandLine(command)));
    // Otherwise picocli takes the value in --name=-hot for the option -h.
    line.setAllowOptionsAsOptionParameters(
        Stream.of(args).anyMatch(arg -> arg.matches("(?s)--[\\w-]+=-.*")));
    // Otherwise a name such as -hot asks for help, and the command succeeds without doing anything.
    line.setPosixClusteredShortOptionsAllowed(false);
    // A query or a name may start with @, which must not be read as a file of arguments.
    line.setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setHelpFactory(HelpPages::of)
        .setOut(terminal.out())
        .setErr(terminal.err());
    line.setParameterExceptionHandler(
        (e, typed) -> {
          terminal.tell(UsageErrors.describe(e, List.of(typed)));
          return BAD_INPUT;
        });
    return line.setExecutionExceptionHandler((e, _, _) -> fail(e));
  }

  /** The commands that these arguments can reach: picocli is slow to read each one's options. */
  private List<Subcommand> commandsFor(String[] args) {
    List<Subcommand> all =
        new ArrayList<>(
            List.of(
                new ImportCommand(),
                new GenerateCommand(),
                new InfoCommand(),
                new PrepareCommand(),
                new MethodsCommand(),
                new RunCommand(),
                new CompareCommand(),
                new PredictCommand(),
                new ChangesCommand(),
                new RanksCommand(),
                new CodeCommand(),
                new ChartCommand(),
                new StyleCommand(),
                new CombineCommand(),
                new ExportCommand(),
                new PinCommand(),
                new ReportCommand()));
    all.addAll(EditCommands.all());
    for (Subcommand command : all) {
      command.terminal = terminal;
      if (command.getClass().getAnnotation(Command.class).name().equals(args[0])) {
        return List.of(command);
      }
    }
    boolean opensWindow = args.length == 1 && !args[0].startsWith("-");
    return opensWindow ? List.of() : all;
  }

  private int fail(Throwable failure) {
    terminal.tell(Failures.describe(failure));
    if (Failures.unexpected(failure)) {
      failure.printStackTrace(terminal.err());
    }
    return failure instanceof InputException ? BAD_INPUT : FAILURE;
  }
}
