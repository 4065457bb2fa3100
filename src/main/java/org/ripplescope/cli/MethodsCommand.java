package org.ripplescope.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.Analysis;
import org.ripplescope.analysis.Method;
import org.ripplescope.analysis.Option;
import org.ripplescope.simulation.Generator;
import org.ripplescope.task.Message;
import org.ripplescope.workbench.Analyses;
import org.ripplescope.workbench.Preparation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "methods")
final class MethodsCommand implements Runnable {
  private final Terminal terminal;

  @Parameters(arity = "0..1", paramLabel = "ANALYSIS")
  private @Nullable String name;

  MethodsCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void run() {
    if (name == null) {
      Analyses.ALL.forEach(this::overview);
    } else if (name.equals("prepare")) {
      options(Preparation.OPTIONS);
    } else if (name.equals("generate")) {
      for (Generator generator : Generator.ALL) {
        terminal.print(Message.of("cli.pair", generator.id(), generator.summary()));
        options(generator.options());
      }
    } else {
      reference(Analyses.named(name));
    }
  }

  private void overview(Analysis<?> analysis) {
    terminal.print(Message.of("cli.pair", analysis.id(), analysis.question()));
    terminal.printAligned(
        analysis.methods().stream()
            .map(m -> List.of("", label(analysis, m), analysis.summaryOf(m).format()))
            .toList());
  }

  private void reference(Analysis<?> analysis) {
    terminal.print(Message.of("cli.pair", analysis.id(), analysis.question()));
    terminal.print(Message.of("cli.shared-options"));
    options(analysis.options());
    for (Method<?> method : analysis.methods()) {
      terminal.out().println();
      terminal.print(Message.of("cli.pair", label(analysis, method), analysis.summaryOf(method)));
      options(method.options());
    }
  }

  private void options(List<Option<?>> options) {
    for (Option<?> option : options) {
      terminal.print(
          Message.of(
              "cli.option",
              option.name(),
              option.defaultText(),
              option.domain().describe(),
              option.help()));
    }
  }

  private static String label(Analysis<?> analysis, Method<?> method) {
    return method.id().equals(analysis.methods().getFirst().id())
        ? Message.of("cli.default", method.id()).format()
        : method.id();
  }
}
