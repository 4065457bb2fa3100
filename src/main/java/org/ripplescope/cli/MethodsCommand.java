package org.ripplescope.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.Method;
import org.ripplescope.option.Option;
import org.ripplescope.study.Analysis;
import org.ripplescope.study.Study;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.synthetic.Generator;
import org.ripplescope.task.Message;
import org.ripplescope.workbench.Preparation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "methods")
final class MethodsCommand extends Subcommand {

  @Parameters(arity = "0..1", paramLabel = "ANALYSIS")
  private @Nullable String name;

  @Override
  public void run() {
    if (name == null) {
      Studies.all().forEach(this::overview);
    } else if (name.equals("prepare")) {
      options(Preparation.OPTIONS);
    } else if (name.equals("generate")) {
      for (Generator generator : Studies.generators()) {
        terminal.print(Message.of("cli.pair", generator.id(), generator.summary()));
        options(generator.options());
      }
    } else {
      reference(Studies.named(name));
    }
  }

  private void overview(Study study) {
    terminal.print(Message.of("cli.pair", study.id(), study.question()));
    terminal.printAligned(
        study instanceof Analysis<?> analysis
            ? analysis.methods().stream()
                .map(m -> List.of("", label(analysis, m), analysis.summaryOf(m).format()))
                .toList()
            : List.of(List.of("", study.summary().format())));
  }

  private void reference(Study study) {
    terminal.print(Message.of("cli.pair", study.id(), study.question()));
    if (!(study instanceof Analysis<?> analysis)) {
      terminal.print(study.summary());
      options(study.options());
      return;
    }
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
